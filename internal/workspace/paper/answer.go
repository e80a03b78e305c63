package paper

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

type answerInput struct {
	Outcome string `json:"outcome" enum:"signed,answered,approved,approved_as_noted,accepted,acknowledged,served,proceeding,revise,rejected"`
	Text    string `json:"text,omitempty" maxLength:"8000" doc:"The answer, the reason, or how and on whom a notice was served."`
	Party   string `json:"party,omitempty" enum:"contractor,engineer,owner,subcontractor" doc:"Whose word a manager records, if several hold the paper."`
	For     string `json:"for,omitempty" maxLength:"150" doc:"Who answered or signed, and in what capacity, if you only record it."`
	Day     string `json:"day,omitempty" format:"date" doc:"When it was served, or given in writing; today if left out."`
	File    string `json:"file,omitempty" maxLength:"64" doc:"The uploaded answer, signed copy or proof of service."`
}

func outcomesOf(p changes.Paper) []string {
	if p.Issue != nil && len(p.Issue.Signers) > 0 {
		return append([]string{changes.Signed}, formOf(p.Kind).outcomes...)
	}
	return formOf(p.Kind).outcomes
}

// heldByCaller returns the party for which the caller holds a paper, or "".
func heldByCaller(c *action.Call, p changes.Paper) (party string, as contracts.Capacity, err error) {
	for _, party := range holders(p) {
		if as, holds, err := actsFor(c, p, party); holds || err != nil {
			return party, as, err
		}
	}
	return "", as, nil
}

func answer(c *action.Call, paper *record, in answerInput) (View, error) {
	p := &paper.Body
	mark := changes.Mark{Outcome: in.Outcome, By: c.Actor.Author(), Day: cmp.Or(in.Day, contracts.Today(c)), Text: strings.TrimSpace(in.Text)}
	if err := in.attribute(c, *p, &mark); err != nil {
		return View{}, err
	}
	issued := p.Issue.At.In(c.Location()).Format(time.DateOnly)
	switch {
	case !slices.Contains(outcomesOf(*p), in.Outcome):
		return View{}, refusal.New(refusal.InvalidInput, "outcome: %s cannot be %s.", p.Label(), in.Outcome).Then("Send one of: %s.", strings.Join(outcomesOf(*p), ", "))
	case mark.Day > contracts.Today(c) || mark.Day < issued && in.Outcome != changes.Served:
		return View{}, refusal.New(refusal.InvalidInput, "day: %s is in the future, or before the paper was issued.", mark.Day)
	case mark.Text == "" && slices.Contains([]string{"answered", "approved_as_noted", changes.Served, sentBack, rejected}, in.Outcome):
		return View{}, refusal.New(refusal.InvalidInput, "text: give the answer, the reason, or how and on whom it was served.")
	}
	if in.File != "" {
		upload, err := c.Upload(in.File)
		if err != nil {
			return View{}, err
		}
		mark.File = &changes.File{Hash: upload.Hash, Name: upload.Name}
	}
	if in.Outcome == changes.Signed {
		if err := passkey.Attest(c, passkey.Deed(c)); err != nil {
			return View{}, err
		}
	}
	p.Marks = append(p.Marks, mark)
	paper.Save()
	if in.Outcome != changes.Signed {
		p.Status = in.Outcome
	} else if len(holders(*p)) == 0 {
		if err := execute(c, paper); err != nil {
			return View{}, err
		}
	}
	return viewOf(c, paper)
}

// attribute says whose word a mark is: the caller's, or one that a manager records.
func (in answerInput) attribute(c *action.Call, p changes.Paper, mark *changes.Mark) error {
	party, as, err := heldByCaller(c, p)
	if err != nil {
		return err
	}
	if party != "" && cmp.Or(in.Party, party) == party {
		if mark.Party, mark.StandsInFor = party, as.Lender(); in.Outcome == changes.Signed {
			mark.Day = contracts.Today(c)
		}
		return nil
	}
	waiting := holders(p)
	mark.Party, mark.For = cmp.Or(in.Party, waiting[0]), strings.TrimSpace(in.For)
	contract, err := contracts.Current(c)
	switch signing := in.Outcome == changes.Signed; {
	case err != nil:
		return err
	case c.Actor.Role != access.Manager || mark.For == "":
		return refusal.New(refusal.Forbidden, "%s waits for the %s.", p.Label(), strings.Join(waiting, " and the ")).
			Then("If they have answered in writing, a manager can record that, with their name.")
	case !slices.Contains(waiting, mark.Party) || in.Party == "" && len(waiting) > 1:
		return refusal.New(refusal.InvalidInput, "party: say whose word this is.").Then("Send one of: %s.", strings.Join(waiting, ", "))
	case signing && mark.Party == changes.Owner && contract.Policy.OwnerSignsHere:
		return refusal.New(refusal.Forbidden, "Under the project's policy the owner signs in Holdpoint.").Then("Ask the owner to sign in and sign it.")
	case signing && in.File == "":
		return refusal.New(refusal.InvalidInput, "file: a signature is recorded with the signed copy.")
	default:
		return nil
	}
}
