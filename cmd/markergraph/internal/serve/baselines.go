package serve

import (
	"net/http"
	"slices"
	"strings"
)

// printed is a command's output.
type printed struct {
	Text  string `json:"text"`
	Notes string `json:"notes"`
}

// baselines returns what the command of that name prints for some benchmarks and methods.
func (s *Server) baselines(r *http.Request) (printed, error) {
	asked := r.URL.Query()
	if !slices.Contains([]string{"latex", "markdown", "csv"}, asked.Get("format")) {
		return printed{}, refuse(http.StatusBadRequest, "the format is latex, markdown or csv")
	}
	args := []string{"baselines", "--format=" + asked.Get("format")}
	for _, flag := range []string{"benchmark", "method"} {
		for _, value := range asked[flag] {
			args = append(args, "--"+flag+"="+value)
		}
	}
	var out, messages strings.Builder
	if err := s.config.Run(r.Context(), Command{Args: args, In: strings.NewReader(""), Out: &out, Messages: &messages}); err != nil {
		return printed{}, refusal{status: http.StatusUnprocessableEntity, error: err}
	}
	return printed{Text: out.String(), Notes: messages.String()}, nil
}
