package schedfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// A ChoiceError says that the user must pick one of a file's projects.
type ChoiceError struct {
	Asked    string
	Projects []schedkit.Project
}

func (e *ChoiceError) Error() string {
	const most = 40
	var names []string
	for _, project := range e.Projects[:min(len(e.Projects), most)] {
		names = append(names, fmt.Sprintf("%q", project.Code))
	}
	if e.Asked != "" {
		return fmt.Sprintf("the file has no project %.60q; it holds %s", e.Asked, strings.Join(names, ", "))
	}
	return fmt.Sprintf("the file holds %d projects; choose one of %s", len(e.Projects), strings.Join(names, ", "))
}

// choose finds the project asked for, or the only one that was exported for its own sake.
func choose(projects []schedkit.Project, asked string) (string, error) {
	if len(projects) == 0 {
		return "", errors.New("the file holds no project; in P6, export a project and not only resources or roles")
	}
	tests := []func(schedkit.Project) bool{
		func(p schedkit.Project) bool { return p.Key == asked },
		func(p schedkit.Project) bool { return strings.EqualFold(p.Code, asked) },
		func(p schedkit.Project) bool { return strings.EqualFold(p.Name, asked) },
	}
	if asked == "" {
		tests = []func(schedkit.Project) bool{
			func(schedkit.Project) bool { return true },
			func(p schedkit.Project) bool { return p.Role == "" },
			func(p schedkit.Project) bool { return p.Role == "" && p.Activities > 0 },
		}
	}
	for _, test := range tests {
		if fit := slices.DeleteFunc(slices.Clone(projects), func(p schedkit.Project) bool { return !test(p) }); len(fit) == 1 {
			return fit[0].Key, nil
		}
	}
	return "", &ChoiceError{Asked: asked, Projects: projects}
}
