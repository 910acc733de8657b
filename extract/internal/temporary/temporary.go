// Package temporary marks the failures that may pass, so that callers know to read the file again later.
package temporary

import "fmt"

type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// Temporary is the method that callers look for with errors.As.
func (failure) Temporary() bool { return true }

// Errorf is fmt.Errorf for a failure that may pass.
func Errorf(format string, args ...any) error { return failure{fmt.Errorf(format, args...)} }
