package asset

import (
	"cmp"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// ImportRemarks say what an import left out, and what it assumed.
type ImportRemarks struct {
	Problems     []string `json:"problems,omitempty"`
	MoreProblems int      `json:"more_problems,omitempty" doc:"How many there were besides those listed."`
	Notes        []string `json:"notes,omitempty"`
}

func (r *ImportRemarks) add(problems ...string) {
	const mostListed = 200
	listed := min(len(problems), mostListed-len(r.Problems))
	r.Problems = append(r.Problems, problems[:listed]...)
	r.MoreProblems += len(problems) - listed
}

// refuseAll is the refusal of an import that came to nothing.
func (r *ImportRemarks) refuseAll(sentence string) error {
	const mostQuoted = 3
	causes := strings.Join(r.Problems[:min(len(r.Problems), mostQuoted)], ". ")
	if causes != "" {
		causes += "."
	}
	return refusal.New(refusal.InvalidInput, "%s", phrase.Join(" ", sentence, cmp.Or(causes, strings.Join(r.Notes, " ")))).
		Then("Nothing was changed. Correct it and try again.").WithDetails(r)
}
