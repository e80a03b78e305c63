package action

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// answer works out the reply to a declared action. A refusal throws away all
// that the handler meant to write.
func (c *Call) answer(a *Action) error {
	c.action = a
	err := c.perform()
	if refused, ok := refusal.From(err); ok {
		c.discard()
		c.reply = Reply{Refusal: refused}
	} else if err != nil {
		return err
	}
	return c.finishReply()
}

func (c *Call) discard() {
	c.work = item.NewWork(c.tx, c.Project, c.Actor.Author(), c.Now)
	c.writes, c.asides, c.files, c.told = nil, nil, nil, nil
	c.view, c.viewChanged = nil, false
	c.note, c.proof = "", nil
}

// perform is the one way that every call takes.
func (c *Call) perform() error {
	if err := c.checkAuthority(); err != nil {
		return err
	}
	var err error
	if c.args, err = c.action.readArguments(c.request.Arguments); err != nil {
		return err
	}
	c.corrections = c.args.corrections
	if err := c.findSubject(); err != nil {
		return err
	}
	if replayed, err := c.replay(); replayed || err != nil {
		return err
	}
	if err := c.checkPhase(); err != nil {
		return err
	}
	if err := c.checkVersion(); err != nil {
		return err
	}
	result, err := c.action.handle(c, c.args.text)
	if err != nil {
		return err
	}
	if err := c.settle(); err != nil {
		return err
	}
	if err := c.checkEffect(); err != nil {
		return err
	}
	return c.setResult(result)
}

func (c *Call) checkAuthority() error {
	a := c.action
	if a.Person && c.Actor.Agent {
		return refusal.New(refusal.PersonOnly, "Only a person can do %s, and no argument stands in for one.", a.Name)
	}
	if !a.Allows(c.Actor.Role) {
		return refusal.New(refusal.Forbidden, "%s is not open to the role %s.", a.Name, c.Actor.Role)
	}
	return nil
}

// RequireAdmin refuses all but an administrator of the whole server, in person.
func (c *Call) RequireAdmin(deed string) error {
	if c.Actor.Admin && !c.Actor.Agent {
		return nil
	}
	return refusal.New(refusal.Forbidden, "Only an administrator of this server can %s.", deed).Then("Ask one to do it.")
}

func (c *Call) findSubject() error {
	a := c.action
	if a.Kind == "" {
		return nil
	}
	// What is approved or thrown away is never guessed at.
	exact := a.Person || a.Effect == Replaces
	id := c.args.id
	if id == "" {
		var err error
		if id, err = c.impliedID(exact); err != nil {
			return err
		}
	}
	subject, err := a.resolve(c, id, exact)
	if err != nil {
		return err
	}
	if subject.ID != id {
		c.Corrected("%s: read %q as %q", a.Kind, id, subject.ID)
	}
	c.subject = subject
	return nil
}

// impliedID is the item open in the caller's view, or else the only one there is.
func (c *Call) impliedID(exact bool) (string, error) {
	kind := c.action.Kind
	view, err := c.View()
	if err != nil || view.Item.Kind == kind {
		return view.Item.ID, err
	}
	const shown = 8
	known, err := c.Items().Summaries(kind, item.Query{Limit: shown, NewestFirst: true})
	if err != nil {
		return "", err
	}
	if len(known) == 1 && !exact {
		c.Corrected("%s: left out, so the only one was taken, %s", kind, known[0].ID)
		return known[0].ID, nil
	}
	missing := refusal.New(refusal.InvalidInput, "%s: say which one; none is open.", kind)
	if len(known) == 0 {
		return "", missing.Then("You can see none in this project yet.")
	}
	ids := make([]string, len(known))
	for i, summary := range known {
		ids[i] = summary.ID
	}
	return "", missing.Then("Send its id. The latest are: %s.", strings.Join(ids, ", "))
}

func (c *Call) checkPhase() error {
	if err := c.checkPage(); err != nil {
		return err
	}
	reason, err := c.action.WhyNot(c, c.subject.ID)
	if err != nil || reason == "" {
		return err
	}
	refused := refusal.New(refusal.WrongPhase, "%s is not valid now. %s", c.action.Name, reason)
	if c.subject.ID == "" {
		return refused.Then("Call read_page_capability_tree to see what is valid now.")
	}
	valid, err := c.toolsFor(c.subject)
	if err != nil {
		return err
	}
	return refused.Then("Valid now for %s: %s.", c.subject.ID, strings.Join(valid, ", "))
}

// checkPage refuses a page's tool once its tab has moved to another page.
func (c *Call) checkPage() error {
	if !c.Actor.Agent || c.Actor.Tab == "" || !c.action.IsTool() || c.action.Global {
		return nil
	}
	view, err := c.View()
	if err != nil || slices.Contains(c.Catalog().OnPage(view.Page), c.action) {
		return err
	}
	return refusal.New(refusal.WrongPhase, "%s is not a tool of the page that this tab shows now (%s).", c.action.Name, view.Page).
		Then("Call describe_site_capabilities to find its page, and navigate_to_capability_page to go there.")
}

func (c *Call) checkVersion() error {
	if c.args.version == nil {
		return nil
	}
	current, _, err := c.Items().Summary(c.subject)
	if err != nil || current.Version == *c.args.version {
		return err
	}
	return refusal.New(refusal.StaleVersion, "%s is at version %d, and the call quotes version %d.", current.ID, current.Version, *c.args.version).
		Then("Read %s again to see what changed; if your call still fits, send it with %s %d.", current.ID, versionArgument, current.Version)
}

// checkEffect keeps annotations honest: an action cannot do more than it declares.
func (c *Call) checkEffect() error {
	switch effect := c.action.Effect; {
	case effect < Adds && c.changedProject():
		return fmt.Errorf("%s changed the project, which its effect does not allow", c.action.Name)
	case effect < Shows && c.viewChanged:
		return fmt.Errorf("%s changed the view, and claims only to read", c.action.Name)
	default:
		return nil
	}
}
