package asset

import (
	"cmp"
	"errors"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// Leftovers are what an import left out, and what it assumed.
type Leftovers struct {
	Problems     []string `json:"problems,omitempty"`
	MoreProblems int      `json:"more_problems,omitempty" doc:"How many there were besides those listed."`
	Notes        []string `json:"notes,omitempty"`
}

func (r *Leftovers) add(problems ...string) {
	const mostListed = 200
	listed := min(len(problems), mostListed-len(r.Problems))
	r.Problems = append(r.Problems, problems[:listed]...)
	r.MoreProblems += len(problems) - listed
}

// refuseAll is the refusal of an import that came to nothing.
func (r *Leftovers) refuseAll(sentence string) error {
	const mostQuoted = 3
	causes := strings.Join(r.Problems[:min(len(r.Problems), mostQuoted)], ". ")
	if causes != "" {
		causes += "."
	}
	return refusal.New(refusal.InvalidInput, "%s", joined(" ", sentence, cmp.Or(causes, strings.Join(r.Notes, " ")))).
		Then("Nothing was changed. Correct it and try again.").WithDetails(r)
}

// refuseFile words a file's fault, and names the option that would settle it.
func refuseFile(err error) error {
	fault, ok := errors.AsType[*table.Error](err)
	switch {
	case !ok:
		return err
	case fault.TooLarge:
		return refusal.New(refusal.TooLarge, "%v.", fault)
	}
	refused := refusal.New(refusal.InvalidInput, "%v.", fault).Then("Nothing was imported. Correct the file and upload it again.")
	if fault.Option == "" {
		return refused
	}
	return refused.Then("Nothing was imported. Set options.%s, or correct the file.", fault.Option).
		WithDetails(map[string]string{"option": fault.Option})
}
