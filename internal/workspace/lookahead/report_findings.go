package lookahead

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/extract"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

// A Finding is a candidate observation whose quote has been checked.
type Finding struct {
	extract.Candidate
	Reader      string `json:"reader" enum:"rules,model,agent,person"`
	Observation string `json:"observation,omitempty" doc:"Set once it is recorded."`
}

const mostFindings = 200

func init() {
	action.On(Module, Reports, action.Spec{
		Name:        "record_report_findings",
		Description: "Record observations from a daily report, your own or those that get_report suggests. Each must quote the report: the server checks the quote, widens it to its whole sentence, and refuses all if one is not there.",
		Effect:      action.Adds,
		Roles:       access.Contributors,
		Region:      "reports",
	}, nil, recordFindings)
}

// subjectsFor lists the packages that a report's sender could be writing about.
func subjectsFor(c *action.Call, daily *Report) ([]extract.Subject, error) {
	packages, err := c.Items().Summaries(Packages.Name, item.Query{Statuses: []string{statusPlanned, statusReleased}})
	var subjects []extract.Subject
	for _, p := range packages {
		if daily.Company == "" || slices.Contains(p.Audience.Companies, daily.Company) {
			subjects = append(subjects, extract.Subject{ID: p.ID, Title: p.Title})
		}
	}
	return subjects, err
}

func suggestByRules(c *action.Call, r *item.Item[Report]) error {
	subjects, err := subjectsFor(c, &r.Body)
	for _, candidate := range extract.ByRules(r.Body.Text, subjects, r.Body.Package) {
		if len(r.Body.Findings) < mostFindings && len(candidate.Quote) <= 1000 {
			r.Body.finding(candidate, "rules")
		}
	}
	return err
}

// Suggest adds a model's candidates to a report. It returns how many it threw
// out, for not quoting the report or for naming no package.
func Suggest(c *action.Call, r *item.Item[Report], candidates []extract.Candidate) (thrownOut int, err error) {
	subjects, err := subjectsFor(c, &r.Body)
	for _, candidate := range candidates {
		named := readiness.Key(cmp.Or(candidate.Package, r.Body.Package))
		at := slices.IndexFunc(subjects, func(s extract.Subject) bool { return readiness.Key(s.ID) == named || readiness.Key(s.Title) == named })
		checked, fault := extract.Check(r.Body.Text, candidate)
		if at < 0 || fault != nil || len(r.Body.Findings) >= mostFindings {
			thrownOut++
			continue
		}
		checked.Package = subjects[at].ID
		r.Body.finding(checked, "model")
	}
	r.Save()
	return thrownOut, err
}

// finding returns the report's entry for a sentence about a package, adding it if it is new.
func (r *Report) finding(candidate extract.Candidate, reader string) *Finding {
	at := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.Package == candidate.Package && f.Quote == candidate.Quote })
	if at < 0 {
		at = len(r.Findings)
		r.Findings = append(r.Findings, Finding{Candidate: candidate, Reader: reader})
	}
	return &r.Findings[at]
}

type findingsInput struct {
	Findings []extract.Candidate `json:"findings" alias:"observations,candidates" minItems:"1" maxItems:"200"`
}

// RecordedFindings names the observations, in the order of the findings.
type RecordedFindings struct {
	Observations []string `json:"observations"`
}

func recordFindings(c *action.Call, r *item.Item[Report], in findingsInput) (RecordedFindings, error) {
	reader := "person"
	if c.Actor.Agent {
		reader = "agent"
	}
	var recorded RecordedFindings
	for i, candidate := range in.Findings {
		p, err := Packages.Resolve(c, candidate.Package)
		if err != nil {
			return recorded, err
		}
		checked, err := extract.Check(r.Body.Text, candidate)
		if err != nil {
			return recorded, refusal.New(refusal.RuleBroken, "findings[%d]: %v: %q.", i, err, phrase.Line(candidate.Quote, 120)).
				Then("Copy the words exactly from get_report, and give a percent only if they state it.")
		}
		if checked.Quote != strings.TrimSpace(candidate.Quote) {
			c.Corrected("findings[%d].quote: took the report's whole sentence", i)
		}
		checked.Package = p.ID
		finding := r.Body.finding(checked, reader)
		if finding.Observation == "" {
			finding.Candidate = checked
			if finding.Observation, _, err = observeOnce(c, p, r.ID+checked.Quote, Observation{
				Kind:     checked.Kind,
				Text:     checked.Quote,
				Percent:  checked.Percent,
				By:       r.Body.By,
				Report:   r.ID,
				Reader:   finding.Reader,
				Happened: r.Body.Happened,
				Learned:  c.Now,
				Audience: r.Body.Header().Audience,
			}); err != nil {
				return recorded, err
			}
			r.Save()
		}
		recorded.Observations = append(recorded.Observations, finding.Observation)
	}
	return recorded, nil
}
