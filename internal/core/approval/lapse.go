package approval

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// Approving and applying always look at the evidence afresh. These two make a
// lapse show on the page, and in the inbox, before anyone tries.
func init() {
	action.Subscribe(Module, lapseTouched)
	action.Every(Module, time.Minute, func(ctx context.Context, w action.Worker) error {
		return w.Do(ctx, "lapse_expired_proposals", func(c *action.Call) error {
			return lapseWhere(c, func(p Proposal, _ rules) bool { return expired(c, p) })
		})
	})
}

func lapseTouched(c *action.Call, saved action.Saved) error {
	watched := func(kind rules) bool { return saved.Includes(kind.watches...) }
	if len(saved.Edited) == 0 && !slices.ContainsFunc(action.Parts[rules](c.Catalog()), watched) {
		return nil
	}
	return lapseWhere(c, func(p Proposal, kind rules) bool {
		return slices.Contains(saved.Edited, p.Subject) || watched(kind)
	})
}

func lapseWhere(c *action.Call, suspect func(Proposal, rules) bool) error {
	open, err := Proposals.List(c, item.Query{Statuses: []string{Pending, Approved}})
	if err != nil {
		return err
	}
	for _, p := range open {
		kind, err := rulesOf(c, p.Body)
		if err != nil {
			return err
		}
		// An earlier lapse may have had its subscribers end this one.
		if !p.Body.Open() || !suspect(p.Body, kind) {
			continue
		}
		why, err := whyLapsed(c, p.Body)
		if err != nil {
			return err
		}
		if why == "" {
			continue
		}
		p.Body.Ended = why
		if err := move(c, p, Lapsed); err != nil {
			return err
		}
	}
	return nil
}

func expired(c *action.Call, p Proposal) bool { return !p.Expires.IsZero() && !c.Now.Before(p.Expires) }

// whyLapsed says what has changed since the proposal was made, or "".
func whyLapsed(c *action.Call, p Proposal) (string, error) {
	switch {
	case p.Status == Lapsed:
		return p.Ended, nil
	case !p.Open():
		return "", nil
	case expired(c, p):
		return "It expired on " + p.Expires.In(c.Location()).Format("2 Jan 2006 at 15:04") + ".", nil
	}
	kind, err := rulesOf(c, p)
	if err != nil {
		return "", err
	}
	now, err := kind.evidence(c, p)
	if refused, ok := refusal.From(err); ok {
		return refused.Message, nil
	}
	return Differences(p.Evidence, now), err
}

// Differences puts in words how evidence has changed, or returns "". The value
// of a fact that only some may see is left out.
func Differences(before, after []Fact) string {
	const mostNamed = 4
	var changes []string
	unmatched := slices.Clone(before)
	var fresh []Fact
	for _, fact := range after {
		same := slices.IndexFunc(unmatched, func(f Fact) bool { return f.Name == fact.Name && f.Value == fact.Value })
		if same < 0 {
			fresh = append(fresh, fact)
			continue
		}
		unmatched = slices.Delete(unmatched, same, same+1)
	}
	for _, fact := range fresh {
		old := slices.IndexFunc(unmatched, func(f Fact) bool { return f.Name == fact.Name })
		switch {
		case old < 0:
			changes = append(changes, fact.Name+" is new.")
			continue
		case fact.For != nil:
			changes = append(changes, fact.Name+" has changed.")
		default:
			changes = append(changes, fmt.Sprintf("%s was %s and is now %s.", fact.Name, unmatched[old].Value, fact.Value))
		}
		unmatched = slices.Delete(unmatched, old, old+1)
	}
	for _, fact := range unmatched {
		changes = append(changes, fact.Name+" is gone.")
	}
	if extra := len(changes) - mostNamed; extra > 0 {
		changes = append(changes[:mostNamed], fmt.Sprintf("And %d more.", extra))
	}
	return strings.Join(changes, " ")
}
