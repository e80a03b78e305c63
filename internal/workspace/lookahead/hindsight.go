package lookahead

import (
	"fmt"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

// hindsight is the state of a past day by all that is known now, or "" if that is
// what was shown then.
func (s *site) hindsight(st *standing) readiness.State {
	if !s.past {
		return ""
	}
	if state := st.seenFrom(readiness.View{At: s.view.At, Known: s.c.Now}).State; state != st.verdict.State {
		return state
	}
	return ""
}

// lateNews names what was learned in the last week, after the day it happened,
// and would by itself have changed the verdict that people had been shown.
func (s *site) lateNews(st *standing) []string {
	var news []string
	// consider judges the moment before something was learned, without it and with it.
	consider := func(what string, happened time.Time, learned *time.Time) {
		came := *learned
		if came.After(s.view.At) || came.Before(s.view.At.AddDate(0, 0, -7)) || !isLate(s.c, happened, came) {
			return
		}
		before := readiness.AsKnown(came.Add(-time.Nanosecond).In(s.c.Location()))
		shown := st.seenFrom(before)
		*learned = before.At
		truth := st.seenFrom(before)
		*learned = came
		if difference := differenceInWords(shown, truth); difference != "" {
			news = append(news, fmt.Sprintf("%s dates from %s but was learned on %s. %s", what, dayInWords(s.c, happened), dayInWords(s.c, came), difference))
		}
	}
	for i, position := range s.log.about(&st.plan) {
		if record := &st.facts.Records[i]; !s.log.entries[position].Backlog {
			consider(nameOf(record), record.Happened, &record.Learned)
		}
	}
	for i := range st.facts.Constraints {
		constraint := &st.facts.Constraints[i]
		consider("Constraint "+constraint.ID, constraint.Raised, &constraint.Learned)
	}
	return news
}

func differenceInWords(shown, truth readiness.Verdict) string {
	if shown.State != truth.State {
		return fmt.Sprintf("Until then the package was shown %s and was in fact %s.", shown.State, truth.State)
	}
	for _, reason := range truth.Reasons {
		if !shown.Has(reason.Code) {
			return "Until then this reason was not shown: " + phrase.Code(reason.Code) + "."
		}
	}
	return ""
}
