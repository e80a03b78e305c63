package action

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/item"
)

// A Tool is an action as WebMCP and MCP describe it. It holds no live data.
type Tool struct {
	Name        string          `json:"name"`
	Title       string          `json:"title"`
	Description string          `json:"description"`
	InputSchema json.RawMessage `json:"inputSchema"`
	Annotations Annotations     `json:"annotations"`
}

// Tool returns the action's descriptor.
func (a *Action) Tool() (Tool, error) {
	input, err := a.Input()
	if err != nil {
		return Tool{}, fmt.Errorf("the input of %s: %w", a.Name, err)
	}
	return Tool{a.Name, a.Label(), a.Description, input.JSON, a.Annotations()}, nil
}

// Standing returns why the caller cannot use an action while an item is open,
// or "" if they can.
func (c *Call) Standing(a *Action, open item.Ref) (string, error) {
	if !a.Allows(c.Actor.Role) {
		return fmt.Sprintf("It is not open to the role %s.", c.Actor.Role), nil
	}
	if a.Kind == "" || a.Kind == open.Kind {
		return a.WhyNot(c, open.ID)
	}
	// On a page of its own, an item is opened first. Others are named in the call.
	page, _ := c.Catalog().PageFor(a.Kind)
	if page.Kind == a.Kind && open.ID == "" && (a.Effect != Reads || a.phase != nil) {
		return fmt.Sprintf("No %s is open.", strings.ReplaceAll(a.Kind, "_", " ")), nil
	}
	if a.When != nil {
		return a.When(c), nil
	}
	return "", nil
}

// LiveTools returns the tools that are valid in a view now.
func (c *Call) LiveTools(view View) ([]*Action, error) {
	return c.validAmong(c.Catalog().OnPage(view.Page), view.Item)
}

func (c *Call) validAmong(actions []*Action, open item.Ref) ([]*Action, error) {
	var valid []*Action
	for _, a := range actions {
		if !a.IsTool() {
			continue
		}
		reason, err := c.Standing(a, open)
		if err != nil {
			return nil, err
		}
		if reason == "" {
			valid = append(valid, a)
		}
	}
	return valid, nil
}

// toolsFor names the tools now valid for an item.
func (c *Call) toolsFor(subject item.Ref) ([]string, error) {
	valid, err := c.validAmong(c.Catalog().forKind[subject.Kind], subject)
	return Names(valid), err
}

// Names returns the actions' names.
func Names(actions []*Action) []string {
	names := make([]string, len(actions))
	for i, a := range actions {
		names[i] = a.Name
	}
	return names
}
