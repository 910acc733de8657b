package graph

import (
	"context"

	"github.com/markergraph/markergraph/internal/neo"
)

func (db *DB) each(ctx context.Context, name string, params neo.Params, use func(row []any)) error {
	t, err := db.conn().Table(ctx, name, params)
	for _, row := range t.Rows {
		use(row)
	}
	return err
}
