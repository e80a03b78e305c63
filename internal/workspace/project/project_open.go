package project

import "github.com/holdpoint/holdpoint/internal/core/action"

func init() {
	action.Define(Module, action.Spec{
		Name:        "open_project",
		Description: "Read the project as get_project does, with the actions that your role may not call.",
		Unlisted:    true,
	}, open)
}

type openedProject struct {
	Details
	Withheld []string `json:"withheld" doc:"The pages show no button for these actions."`
}

func open(c *action.Call, none action.None) (openedProject, error) {
	details, err := get(c, none)
	opened := openedProject{Details: details}
	for _, a := range c.Catalog().Actions() {
		if !a.Allows(c.Actor.Role) {
			opened.Withheld = append(opened.Withheld, a.Name)
		}
	}
	return opened, err
}
