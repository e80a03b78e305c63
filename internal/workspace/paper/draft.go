package paper

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	action.Define(Module, action.Spec{
		Name: "draft_paper",
		Description: "Draft an RFI, submittal, notice, potential change, change order request, directive or change order, or a revision of one that was issued. " +
			"A priced paper takes its amount and days from its decision, or else sums the papers that it cites. It has no number, and nobody outside sees it, until a person issues it.",
		Effect:       action.Adds,
		Roles:        access.Contributors,
		Pages:        []string{pageID, "decisions"},
		Confidential: true,
	}, draft)
	action.On(Module, changes.Papers, action.Spec{
		Name:         "edit_paper",
		Description:  "Change a draft. What you leave out stays. An issued paper is frozen: draft a revision instead.",
		Effect:       action.Replaces,
		Roles:        access.Contributors,
		Confidential: true,
	}, whileStatus(changes.Draft), edit)
}

// Wording is what an author gives for a paper.
type Wording struct {
	Title  string           `json:"title,omitempty" maxLength:"150"`
	Text   string           `json:"text,omitempty" maxLength:"8000" doc:"A notice gets the usual wording if this is left out."`
	Cites  []string         `json:"cites,omitempty" maxItems:"50" doc:"The numbers or ids of issued papers on which it builds."`
	Due    string           `json:"due,omitempty" format:"date" doc:"When a reply is due; the usual period after issue if left out."`
	Amount *decimal.Decimal `json:"amount,omitempty" doc:"Only where no decision or cited paper gives one. It is shown as your figure."`
	Days   *int             `json:"days,omitempty" minimum:"-3650" maximum:"3650" doc:"Only with your own amount, in calendar days: left out reserves time, and 0 gives it away. A decision gives its assessed delay."`
	Found  string           `json:"found,omitempty" format:"date" doc:"For a potential change with no decision: the day that it was first seen."`
	Period string           `json:"period,omitempty" maxLength:"80" doc:"For a notice: the name of the contract's notice period."`
	Files  []string         `json:"files,omitempty" maxItems:"20" doc:"Hashes of uploads to attach."`
}

type draftInput struct {
	Kind     string `json:"kind,omitempty" enum:"rfi,submittal,notice,potential_change,change_order_request,directive,change_order" synonyms:"pco=potential_change,cor=change_order_request,ccd=directive,co=change_order"`
	Decision string `json:"decision,omitempty" maxLength:"40"`
	Company  string `json:"company,omitempty" maxLength:"120" doc:"The subcontractor that may see an RFI or a submittal."`
	Revises  string `json:"revises,omitempty" maxLength:"60" doc:"An issued paper, which this starts as a copy of."`
	Wording
}

func draft(c *action.Call, in draftInput) (View, error) {
	start := in.blank
	if in.Revises != "" {
		start = in.revision
	}
	p, err := start(c)
	if err != nil {
		return View{}, err
	}
	p.Status, p.DraftedAs = changes.Draft, c.Actor.Role
	if err := mayDraft(c, p); err != nil {
		return View{}, err
	}
	if err := in.applyTo(c, &p); err != nil {
		return View{}, err
	}
	if p.Kind == changes.Notice && strings.TrimSpace(p.Text) == "" {
		if p.Text, err = usualNotice(c, p); err != nil {
			return View{}, err
		}
	}
	paper, err := changes.Papers.Create(c, p)
	if err != nil {
		return View{}, err
	}
	c.About(paper.Ref)
	return viewOf(c, paper)
}

func mayDraft(c *action.Call, p changes.Paper) error {
	query := p.Kind == changes.RFI || p.Kind == changes.Submittal
	switch role := c.Actor.Role; {
	case contracts.KeepsBooks(c.Actor),
		role == access.Subcontractor && query && p.Company == c.Actor.Company,
		(role == access.Engineer || role == access.Operator) && query,
		(role == access.Owner || role == access.Engineer) && p.Kind == changes.Directive:
		return nil
	default:
		return refusal.New(refusal.Forbidden, "The role %s cannot draft this %s.", role, nounOf(p.Kind))
	}
}

func (in draftInput) blank(c *action.Call) (changes.Paper, error) {
	p := changes.Paper{Content: changes.Content{Kind: in.Kind}}
	if c.Actor.Role == access.Subcontractor {
		in.Company = cmp.Or(in.Company, c.Actor.Company)
	}
	var err error
	if p.Company, err = contracts.CompanyMeant(c, in.Company); err != nil {
		return p, err
	}
	switch {
	case in.Kind == "":
		return p, refusal.New(refusal.InvalidInput, "Give the kind of paper, or the one that it revises.")
	case p.Company != "" && in.Kind != changes.RFI && in.Kind != changes.Submittal:
		return p, refusal.New(refusal.Forbidden, "A subcontractor is party only to an RFI or a submittal.")
	case in.Decision == "":
		return p, nil
	case in.Kind == changes.ChangeOrder:
		return p, refusal.New(refusal.InvalidInput, "A decision's change order comes from its approval.").Then("Call draft_change_order once %s is approved.", in.Decision)
	}
	d, err := decisionOf(c, in.Decision)
	p.Decision, p.Title, p.Found = d.ID, d.Title, d.Found
	return p, err
}

func decisionOf(c *action.Call, id string) (changes.Decision, error) {
	found, err := changes.Decisions(c, id)
	if err != nil {
		return changes.Decision{}, err
	}
	if len(found) == 0 {
		return changes.Decision{}, refusal.New(refusal.NotFound, "There is no decision %q.", id)
	}
	return found[0], nil
}

func (in draftInput) revision(c *action.Call) (changes.Paper, error) {
	earlier, err := paperMeant(c, in.Revises)
	if err != nil {
		return changes.Paper{}, err
	}
	if why := whileChangeable(c, earlier); why != "" || earlier.Body.Issue == nil {
		return changes.Paper{}, refusal.New(refusal.PreconditionFailed, "%s cannot be revised. %s", earlier.Body.Label(), cmp.Or(why, "It is a draft, which can be edited."))
	}
	drafts, err := changes.Papers.List(c.Unscoped(), item.Query{Statuses: []string{changes.Draft}})
	if i := slices.IndexFunc(drafts, func(d *record) bool { return d.Body.Revises == earlier.ID }); i >= 0 {
		return changes.Paper{}, refusal.New(refusal.PreconditionFailed, "%s has a revision in draft already.", earlier.Body.Label()).Then("Edit or void that one, whose id is %s.", drafts[i].ID)
	}
	was := earlier.Body
	was.Due = ""
	return changes.Paper{Content: was.Content, Number: was.Number, Revision: was.Revision + 1, Revises: earlier.ID, Order: was.Order}, err
}

// paperMeant returns the paper with an id or a label. A bare number means its latest issued revision.
func paperMeant(c *action.Call, text string) (*record, error) {
	if paper, err := changes.Papers.Find(c, text); paper != nil || err != nil {
		return paper, err
	}
	papers, err := changes.Papers.List(c, item.Query{NewestFirst: true})
	if err != nil {
		return nil, err
	}
	text = strings.TrimSpace(text)
	for _, paper := range papers {
		if p := paper.Body; p.Issue != nil && (strings.EqualFold(p.Number, text) || strings.EqualFold(p.Label(), text)) {
			return paper, nil
		}
	}
	return nil, refusal.New(refusal.NotFound, "There is no paper %q that you can see.", text).Then("list_papers gives their numbers.")
}

type editInput struct {
	Wording
	Clear []string `json:"clear,omitempty" enum:"due,found" maxItems:"2" doc:"The dates to empty."`
}

func edit(c *action.Call, paper *record, in editInput) (View, error) {
	if err := mayDraft(c, paper.Body); err != nil {
		return View{}, err
	}
	if slices.Contains(in.Clear, "due") {
		paper.Body.Due = ""
	}
	if slices.Contains(in.Clear, "found") {
		paper.Body.Found = ""
	}
	if err := in.applyTo(c, &paper.Body); err != nil {
		return View{}, err
	}
	paper.Save()
	return viewOf(c, paper)
}

func (in Wording) applyTo(c *action.Call, p *changes.Paper) error {
	p.Title, p.Text = cmp.Or(strings.TrimSpace(in.Title), p.Title), cmp.Or(in.Text, p.Text)
	p.Due, p.Found = cmp.Or(in.Due, p.Due), cmp.Or(in.Found, p.Found)
	switch {
	case p.Title == "":
		return refusal.New(refusal.InvalidInput, "title: the paper needs one.")
	case p.Found > contracts.Today(c):
		return refusal.New(refusal.InvalidInput, "found: %s is in the future.", p.Found)
	}
	for _, step := range []func(*action.Call, *changes.Paper) error{in.cite, in.attach, in.namePeriod, in.setPrice} {
		if err := step(c, p); err != nil {
			return err
		}
	}
	return nil
}

func (in Wording) cite(c *action.Call, p *changes.Paper) error {
	if in.Cites != nil {
		p.Cites = nil
	}
	for _, text := range in.Cites {
		cited, err := paperMeant(c, text)
		if err != nil {
			return err
		}
		if cited.Body.Issue == nil || !cited.Body.Live() {
			return refusal.New(refusal.InvalidInput, "cites: the status of %s is %s.", text, cited.Body.Status).Then("Cite an issued paper that still stands.")
		}
		if p.Kind == changes.Notice {
			p.Found = cmp.Or(p.Found, cited.Body.Found)
		}
		if !slices.Contains(p.Cites, cited.ID) {
			p.Cites = append(p.Cites, cited.ID)
		}
	}
	return nil
}

func (in Wording) attach(c *action.Call, p *changes.Paper) error {
	if in.Files == nil {
		return nil
	}
	var files []changes.File
	for _, hash := range in.Files {
		if i := slices.IndexFunc(p.Files, func(f changes.File) bool { return f.Hash == hash }); i >= 0 {
			files = append(files, p.Files[i])
			continue
		}
		upload, err := c.Upload(hash)
		if err != nil {
			return err
		}
		files = append(files, changes.File{Hash: hash, Name: upload.Name})
	}
	p.Files = files
	return nil
}
