package changes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
)

// The parties to a paper.
const (
	Contractor    = "contractor"
	Engineer      = "engineer"
	Owner         = "owner"
	Subcontractor = "subcontractor"
)

// Parties are the names on a document.
type Parties struct {
	Project       string `json:"project"`
	Contractor    string `json:"contractor,omitempty"`
	Engineer      string `json:"engineer,omitempty"`
	Owner         string `json:"owner,omitempty"`
	Subcontractor string `json:"subcontractor,omitempty"`
	Logo          string `json:"logo,omitempty"`
}

// PartiesOf names the parties as they are now: each is the company of the first
// member in its role, unless the letterhead names the contractor.
func PartiesOf(c *action.Call, subcontractor string) (Parties, error) {
	contract, err := contracts.Current(c)
	if err != nil {
		return Parties{}, err
	}
	companies, err := c.Companies()
	if err != nil {
		return Parties{}, err
	}
	members, err := c.Members()
	if err != nil {
		return Parties{}, err
	}
	companyOf := func(role access.Role) string {
		if i := slices.IndexFunc(members, func(m store.Member) bool { return m.Role == string(role) }); i >= 0 {
			return contracts.CompanyName(companies, members[i].Company)
		}
		return ""
	}
	return Parties{
		Project:       c.Project.Name,
		Contractor:    cmp.Or(contract.Letterhead.Company, companyOf(access.Manager)),
		Engineer:      companyOf(access.Engineer),
		Owner:         companyOf(access.Owner),
		Subcontractor: contracts.CompanyName(companies, subcontractor),
		Logo:          contract.Letterhead.Logo,
	}, nil
}

// Name returns a party's company, or failing that its role.
func (p Parties) Name(party string) string {
	return cmp.Or(p.Block(party).Company, p.Block(party).Role)
}

// Block returns a party's unsigned signature block.
func (p Parties) Block(party string) pdf.Signature {
	return map[string]pdf.Signature{
		Contractor:    {Role: "Contractor", Company: p.Contractor},
		Engineer:      {Role: "Architect or engineer", Company: p.Engineer},
		Owner:         {Role: "Owner", Company: p.Owner},
		Subcontractor: {Role: "Subcontractor", Company: p.Subcontractor},
	}[party]
}

// NewDocument starts a PDF on the contractor's letterhead.
func NewDocument(c *action.Call, parties Parties, options pdf.Options) (*pdf.Document, error) {
	options, err := parties.letterhead(c, options)
	return pdf.New(options), err
}

// Signers returns the parties that must sign a paper.
func Signers(paper Paper, policy contracts.Policy) []string {
	switch {
	case paper.Issue != nil:
		return paper.Issue.Signers
	case paper.Kind == Subcontract:
		return []string{Contractor, Subcontractor}
	case paper.Kind != ChangeOrder:
		return nil
	case policy.ArchitectSigns:
		return []string{Contractor, Engineer, Owner}
	default:
		return []string{Contractor, Owner}
	}
}

// PrintSignatures adds a block for each party that must sign, filled in if it has.
func PrintSignatures(c *action.Call, document *pdf.Document, parties Parties, paper Paper) error {
	contract, err := contracts.Current(c)
	var blocks []pdf.Signature
	for _, party := range Signers(paper, contract.Policy) {
		block := parties.Block(party)
		if mark := paper.SignatureOf(party); mark != nil {
			block.Name, block.Signed = mark.By.Name, "Signed in Holdpoint, "+contracts.DayInWords(mark.Day)
			if mark.StandsInFor != "" {
				block.Name += ", for " + mark.StandsInFor
			}
			if mark.For != "" {
				block.Name, block.Signed = mark.For, fmt.Sprintf("Signed copy of %s, recorded by %s", contracts.DayInWords(mark.Day), mark.By.Name)
			}
		}
		blocks = append(blocks, block)
	}
	if len(blocks) > 0 {
		document.Heading("Signatures")
		document.Signatures(blocks...)
	}
	return err
}

// PostingOf returns a change order's running totals: as executed, or as they
// would be if it were executed now. It is nil for any other paper, and for a
// subcontractor.
func PostingOf(c *action.Call, paper Paper) (*contracts.Posting, error) {
	if paper.Kind != ChangeOrder || paper.Amount == nil || !paper.Live() || c.Actor.Role == access.Subcontractor {
		return nil, nil //nolint:nilnil // most papers have none
	}
	if paper.Posting != nil {
		return paper.Posting, nil
	}
	next, err := contracts.Next(c, paper.Number, *paper.Amount, paper.Days)
	return &next, err
}

// PrintPosting adds a change order's running sum and time, if the contract's sum is known.
func PrintPosting(c *action.Call, document *pdf.Document, paper Paper) error {
	posting, err := PostingOf(c, paper)
	if err != nil || posting == nil || posting.Award.IsZero() {
		return err
	}
	const height = 110 // with the signatures that follow, which must not stand alone on a page
	if document.Remaining() < height {
		document.NewPage()
	}
	document.Heading("Contract sum and time")
	document.Table(pdf.Table{
		Columns: []pdf.Column{{Header: "Contract sum"}, {Header: c.Project.Currency, Align: pdf.Right}},
		Rows: [][]string{
			{"At award", cost.Format(posting.Award)},
			{"Net of earlier change orders", cost.Format(posting.Earlier)},
			{"Before this change order", cost.Format(posting.Before)},
			{"This change order", cost.Format(posting.Amount)},
		},
		Totals: [][]string{{"With this change order", cost.Format(posting.After)}},
	})
	document.Facts(
		pdf.Fact{Label: "Completion before", Value: contracts.DayInWords(posting.CompletionBefore)},
		pdf.Fact{Label: "Time added", Value: TimeInWords(posting.Days)},
		pdf.Fact{Label: "Completion after", Value: contracts.DayInWords(posting.CompletionAfter)},
	)
	if paper.Posting == nil {
		document.Note("These totals move if another change order is executed first. They are fixed by the last signature.")
	}
	return nil
}

// TimeInWords never says "0 days" of a delay that nobody has checked, which
// would give the time away.
func TimeInWords(days *int) string {
	if days == nil {
		return "Reserved: not assessed"
	}
	return phrase.Count(*days, "calendar day")
}

// PrintStanding adds a callout that says what force a paper has.
func PrintStanding(document *pdf.Document, paper Paper) {
	isOrder := paper.Kind == ChangeOrder || paper.Kind == Subcontract
	switch {
	case paper.Status == Void:
		document.Callout("Void: "+paper.Marks[len(paper.Marks)-1].Text, pdf.Danger)
	case paper.Status == Superseded:
		document.Callout("Superseded by a later revision.", pdf.Danger)
	case paper.Status == Executed:
		document.Callout("Executed: all parties have signed.", pdf.Good)
	case isOrder && paper.Issue == nil:
		document.Callout("Draft: it is numbered when it is issued. It changes the contract only once all parties have signed.", pdf.Warn)
	case isOrder && paper.Status == Issued:
		document.Callout("Issued for signature. It changes the contract only once all parties have signed.", pdf.Warn)
	case isOrder:
		document.Callout("Returned unsigned. It does not change the contract.", pdf.Danger)
	case paper.Issue == nil:
		document.Callout("Draft: not issued.", pdf.Warn)
	}
}

// References lists the papers that one replaces and cites, and its attachments. A potential
// change is the contractor's own, so its number is on no paper that goes out.
func References(c *action.Call, paper Paper) ([]pdf.Fact, error) {
	var cites, files []string
	replaces := ""
	if paper.Revision > 0 {
		replaces = Paper{Number: paper.Number, Revision: paper.Revision - 1}.Label()
	}
	for _, id := range paper.Cites {
		cited, err := Papers.Find(c, id)
		if err != nil {
			return nil, err
		}
		if cited != nil && (cited.Body.Kind != PotentialChange || paper.Kind == PotentialChange) {
			cites = append(cites, cited.Body.Header().Title)
		}
	}
	for _, file := range paper.Files {
		files = append(files, file.Name)
	}
	return []pdf.Fact{
		{Label: "Replaces", Value: replaces},
		{Label: "Refers to", Value: strings.Join(cites, "\n")},
		{Label: "Attached", Value: strings.Join(files, "\n")},
	}, nil
}

// PrintAnswers adds what the parties have replied.
func PrintAnswers(document *pdf.Document, p Paper) {
	for _, mark := range p.Marks {
		if mark.Outcome == Signed || mark.Outcome == Void {
			continue
		}
		by := mark.By.Name
		if mark.For != "" {
			by = mark.For + "; recorded by " + by
		}
		document.Heading(OutcomeName(mark.Outcome))
		document.Paragraph(mark.Text)
		if mark.File != nil {
			document.Facts(pdf.Fact{Label: "Attached", Value: mark.File.Name})
		}
		document.Note(contracts.DayInWords(mark.Day) + ", " + by)
	}
}

// OutcomeName returns an answer's outcome as a paper words it.
func OutcomeName(outcome string) string {
	if outcome == "revise" {
		return "Revise and resubmit"
	}
	return phrase.Capital(phrase.Code(outcome))
}

// PrintPhotos adds the pictures that came with a paper or with an answer to it.
func PrintPhotos(c *action.Call, document *pdf.Document, p Paper) error {
	const height = 105 // millimetres, for two to a page
	for _, file := range p.AllFiles() {
		stored, err := c.File(file.Hash)
		if err != nil {
			return err
		}
		_ = document.Image(stored.Data, height, "Attached: "+file.Name) // any other file is only named
	}
	return nil
}

// FileName names a paper's PDF by its number and revision, or a draft's by its kind.
func FileName(paper Paper) string {
	name := paper.Label()
	if paper.Number == "" {
		name = "draft " + strings.ToLower(KindName(paper.Kind))
	}
	return strings.ReplaceAll(name, " ", "-") + ".pdf"
}
