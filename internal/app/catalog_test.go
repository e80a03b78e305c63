package app_test

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/app"
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/core/schema"
	"github.com/holdpoint/holdpoint/internal/door/reference"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func catalog(t *testing.T) *action.Catalog {
	t.Helper()
	catalog, err := app.Catalog()
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func TestEveryActionKeepsToTheBudgets(t *testing.T) {
	wellNamed := regexp.MustCompile(`^[a-z][a-z0-9_]{2,29}$`)
	for _, a := range catalog(t).Actions() {
		tool, err := a.Tool()
		if err != nil {
			t.Fatal(err)
		}
		if length := utf8.RuneCountInString(a.Description); !wellNamed.MatchString(a.Name) || length == 0 || length > 500 {
			t.Errorf("%s has a name of %d characters and a description of %d", a.Name, len(a.Name), length)
		}
		for _, text := range gjson.GetBytes(tool.InputSchema, "@dig:description").Array() {
			if text.Type == gjson.String && utf8.RuneCountInString(text.Str) > 150 {
				t.Errorf("%s describes a parameter in more than 150 characters: %s", a.Name, text.Str)
			}
		}
	}
}

// These are the limits of the strictest browser that has WebMCP.
func TestEveryPagesToolsFitInABrowser(t *testing.T) {
	catalog := catalog(t)
	for _, page := range catalog.Pages() {
		var tools []action.Tool
		for _, a := range catalog.OnPage(page.ID) {
			if tool, _ := a.Tool(); a.IsTool() {
				tools = append(tools, tool)
			}
		}
		if text, _ := schema.Encode(tools); len(tools) > 100 || len(text) > 65_536 {
			t.Errorf("%s has %d tools in %d bytes", page.ID, len(tools), len(text))
		}
	}
}

func TestEveryDeclaredNameLeadsSomewhere(t *testing.T) {
	catalog := catalog(t)
	for _, page := range catalog.Pages() {
		for _, name := range page.Borrows {
			if _, err := catalog.Find(name); err != nil {
				t.Errorf("%s borrows what is not there: %v", page.ID, err)
			}
		}
	}
	for _, a := range catalog.Actions() {
		onAPage := slices.ContainsFunc(catalog.Pages(), func(p action.Page) bool { return slices.Contains(catalog.OnPage(p.ID), a) })
		if a.IsTool() && !onAPage {
			t.Errorf("%s is a tool of no page", a.Name)
		}
	}
	for _, module := range catalog.Modules() {
		if !module.Core && len(module.Pages) > 0 && module.Prompt == "" {
			t.Errorf("%s has no prompt", module.Name)
		}
	}
}

func TestNoAgentReachesAPersonsAction(t *testing.T) {
	server := servertest.Empty(t)
	agent := server.Agent("manager")
	for _, a := range server.Runner.Catalog.Actions() {
		if a.Person {
			agent.IsRefused(refusal.PersonOnly, a.Name, servertest.Args{"confirmed": true, "force": true})
		}
	}
}

// firstItems returns the id of the demo's first item of each kind that has actions.
func firstItems(t *testing.T, server *servertest.Server) map[string]string {
	t.Helper()
	ids := map[string]string{}
	err := server.Runner.Do(t.Context(), action.Request{Who: access.System, Project: "riverside", Action: "look"}, func(c *action.Call) error {
		for _, a := range c.Catalog().Actions() {
			first, err := c.Items().Summaries(a.Kind, item.Query{Limit: 1})
			if err != nil {
				return err
			}
			if len(first) > 0 {
				ids[a.Kind] = first[0].ID
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return ids
}

// The aim is 1,500 characters. A result may not pass twice that unasked.
func TestAReadOfTheDemoIsShortAndChangesNothing(t *testing.T) {
	server := servertest.Demo(t)
	agent, ids := server.Agent("manager"), firstItems(t, server)
	lastChange := func() string {
		return server.Person("manager").Does("read_flight_recorder", servertest.Args{"limit": 200}).Text(`lines.#(outcome=="changed").seq`)
	}
	before, taken := lastChange(), 0
	for _, a := range server.Runner.Catalog.Actions() {
		if !a.IsTool() || a.Effect != action.Reads {
			continue
		}
		arguments := servertest.Args{}
		if a.Kind != "" {
			arguments[a.Kind] = ids[a.Kind]
		}
		reply := agent.Call(a.Name, arguments)
		if reply.OK {
			taken++
		}
		if size := utf8.RuneCount(reply.Result); size > 3000 {
			t.Errorf("%s gives %d characters", a.Name, size)
		} else if size > 1500 {
			t.Logf("%s gives %d characters", a.Name, size)
		}
	}
	if after := lastChange(); after != before || taken < 40 {
		t.Errorf("%d reads were taken, and the ledger went from entry %s to %s", taken, before, after)
	}
}

func TestTheReferencePageIsCurrent(t *testing.T) {
	written, err := os.ReadFile("../../docs/reference.md")
	if err != nil || !bytes.Equal(written, reference.Markdown(catalog(t))) {
		t.Errorf("run: go run ./cmd/holdpoint reference > docs/reference.md (%v)", err)
	}
}
