package ask

import (
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

type answerInput struct {
	Allow  bool   `json:"allow"`
	Reason string `json:"reason,omitempty" maxLength:"500" doc:"Kept, and told to every agent that reads the item later."`
}

func init() {
	action.On(Module, Asks, action.Spec{
		Name:        "answer_ask",
		Description: "Allow or decline what an agent has asked to do.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       access.Contributors,
		Pages:       []string{action.EveryPage},
	}, whileWaiting, answer)
}

func whileWaiting(_ *action.Call, asked *item.Item[Ask]) string {
	if asked.Body.Status != Waiting {
		return "The question is " + asked.Body.Status + "."
	}
	return ""
}

func answer(c *action.Call, asked *item.Item[Ask], in answerInput) (View, error) {
	if !mayAnswer(c, asked.Body) {
		return View{}, refusal.New(refusal.Forbidden, "Only someone who could do %s can answer for it.", asked.Body.Action)
	}
	a := &asked.Body
	a.Status, a.AnsweredBy, a.AnsweredAt, a.Reason = Declined, c.Actor.Author(), c.Now, in.Reason
	if in.Allow {
		a.Status = Allowed
	}
	asked.Save()
	c.About(a.Subject)
	return viewOf(c, asked)
}

// mayAnswer admits those who could make the same call themselves.
func mayAnswer(c *action.Call, a Ask) bool {
	asking, err := c.Catalog().Find(a.Action)
	return err == nil && asking.Allows(c.Actor.Role)
}
