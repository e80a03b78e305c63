package asset

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// A Draft is text that has had no effect yet. An agent's is prepared until a
// person keeps it; what a person writes or edits is kept from the start.
type Draft struct {
	Text  string        `json:"text,omitempty"`
	Steps []string      `json:"steps,omitempty"`
	State string        `json:"state" enum:"prepared,kept"`
	By    access.Author `json:"by"`
	At    time.Time     `json:"at"`
}

const (
	prepared = "prepared"
	kept     = "kept"
)

func draftOf(c *action.Call, text string) *Draft {
	draft := &Draft{Text: text, State: kept, By: c.Actor.Author(), At: c.Now}
	if c.Actor.Agent {
		draft.State = prepared
	}
	return draft
}

// wording returns the draft as one text. A missing draft has none.
func (d *Draft) wording() string {
	if d == nil {
		return ""
	}
	lines := make([]string, len(d.Steps))
	for i, step := range d.Steps {
		lines[i] = fmt.Sprintf("%d. %s", i+1, step)
	}
	return d.Text + strings.Join(lines, "\n")
}

// replace puts a new draft in a slot. An agent must ask before it overwrites
// what a person wrote or kept.
func replace(c *action.Call, slot **Draft, next *Draft, what string) error {
	if old := *slot; old != nil && old.State == kept {
		if old.wording() == next.wording() {
			return nil
		}
		question := ask.Question{Text: "Replace the " + what + " that you wrote or kept?", Loses: []string{old.wording()}}
		if err := ask.Permit(c, question); err != nil {
			return err
		}
	}
	*slot = next
	return nil
}

// wrote gives the verb for a timeline.
func wrote(c *action.Call) string {
	if c.Actor.Agent {
		return "Prepared"
	}
	return "Wrote"
}

func init() {
	action.On(Module, Cases, action.Spec{
		Name:        "create_work_plan",
		Description: "Draft the case's work plan, in place of the one before. It shows at once, marked as prepared, for the operator to edit, keep or discard. It goes on any work order.",
		Effect:      action.Replaces,
		Asks:        true,
		Region:      regionDrafts,
	}, whileOpen, createPlan)
	action.On(Module, Cases, action.Spec{
		Name:        "prepare_customer_update",
		Description: "Draft a message to the case's customer, in place of the one before. This sends nothing: to have it sent, use request_sensitive_action with send_customer_update.",
		Effect:      action.Replaces,
		Asks:        true,
		Region:      regionDrafts,
	}, whileOpen, prepareUpdate)
	action.On(Module, Cases, action.Spec{
		Name:        "review_case_draft",
		Description: "Keep or discard the work plan, the customer update or an observation.",
		Effect:      action.Replaces,
		Person:      true,
		Region:      regionDrafts,
	}, whileOpen, reviewDraft)
}

type planInput struct {
	Steps []string `json:"steps" alias:"plan" minItems:"1" maxItems:"8" doc:"In order, each of at most 240 characters."`
}

type drafted struct {
	State string `json:"state" enum:"prepared,kept,discarded"`
}

func createPlan(c *action.Call, k *caseItem, in planInput) (drafted, error) {
	const longestStep = 240
	plan := draftOf(c, "")
	for i, text := range in.Steps {
		step, err := filled(fmt.Sprintf("steps[%d]", i), strings.Join(strings.Fields(text), " "))
		if err != nil {
			return drafted{}, err
		}
		if length := len([]rune(step)); length > longestStep {
			return drafted{}, refusal.New(refusal.InvalidInput, "steps: step %d has %d characters, and the most is %d.", i+1, length, longestStep).
				Then("Shorten it, or split it in two.")
		}
		plan.Steps = append(plan.Steps, step)
	}
	if err := replace(c, &k.Body.Plan, plan, "work plan"); err != nil {
		return drafted{}, err
	}
	record(c, k, "%s the work plan.", wrote(c))
	return drafted{k.Body.Plan.State}, nil
}

type updateInput struct {
	Message string `json:"message" alias:"text,update,body" maxLength:"1500" doc:"The whole message, in plain text."`
}

func prepareUpdate(c *action.Call, k *caseItem, in updateInput) (drafted, error) {
	text, err := filled("message", in.Message)
	if err != nil {
		return drafted{}, err
	}
	if err := replace(c, &k.Body.Update, draftOf(c, text), "customer update"); err != nil {
		return drafted{}, err
	}
	record(c, k, "%s a customer update.", wrote(c))
	return drafted{k.Body.Update.State}, nil
}

type reviewInput struct {
	Draft   string `json:"draft" maxLength:"40" doc:"work_plan, customer_update, or an observation's id."`
	Verdict string `json:"verdict" enum:"keep,discard"`
}

func reviewDraft(c *action.Call, k *caseItem, in reviewInput) (drafted, error) {
	var draft *Draft
	var discard func()
	body, what := &k.Body, "the "+phrase.Code(in.Draft)
	switch i := body.observation(in.Draft); {
	case in.Draft == "work_plan":
		draft, discard = body.Plan, func() { body.Plan = nil }
	case in.Draft == "customer_update":
		draft, discard = body.Update, func() { body.Update = nil }
	case i >= 0:
		what = "observation " + in.Draft
		draft, discard = &body.Observations[i].Draft, func() { body.Observations = slices.Delete(body.Observations, i, i+1) }
	}
	if draft == nil {
		return drafted{}, refusal.New(refusal.NotFound, "%s has no draft %q.", k.ID, in.Draft).Then("Read the case again.")
	}
	if in.Verdict == "keep" {
		draft.State = kept
		record(c, k, "Kept %s.", what)
		return drafted{kept}, nil
	}
	author := draft.By
	discard()
	record(c, k, "Discarded %s.", what)
	if author.Agent {
		return drafted{"discarded"}, ask.Tell(c, author.User, "Discarded "+what+" on "+k.ID, "")
	}
	return drafted{"discarded"}, nil
}
