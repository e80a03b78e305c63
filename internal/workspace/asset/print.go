package asset

import (
	"bytes"
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/assetfile"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/changes"
)

func init() {
	document := func(name, description string) action.Spec {
		return action.Spec{Name: name, Description: description, Unlisted: true}
	}
	action.On(Module, Orders, document("print_work_order", "Give a work order as a PDF for the technician."), nil, printOrder)
	action.Define(Module, document("print_asset_labels", "Give a PDF of QR labels, each of which opens its asset."), printLabels)
	action.Define(Module, document("export_assets", "Give the register as a workbook that can be imported again."), exportAssets)
}

func newDocument(c *action.Call, options pdf.Options) (*pdf.Document, error) {
	options.Date, options.Footer = c.Now, phrase.Join(", ", options.Footer, "printed "+onSite(c, c.Now))
	options, err := changes.Letterhead(c, options)
	return pdf.New(options), err
}

func pdfFile(name string, document *pdf.Document) (action.File, error) {
	data, err := document.Bytes()
	return action.File{Name: name + ".pdf", Type: "application/pdf", Data: data}, err
}

func addressOf(c *action.Call, id string) string {
	return strings.TrimRight(c.PublicURL(), "/") + "/p/" + url.PathEscape(c.Project.ID) + "/" + path + "/" + id
}

func printOrder(c *action.Call, o *orderItem, _ action.None) (action.File, error) {
	a, assetErr := Assets.Get(c, o.Body.Asset)
	isolations, isolationsErr := activeIsolations(c, o.Body.Asset)
	if err := cmp.Or(assetErr, isolationsErr); err != nil {
		return action.File{}, err
	}
	order, equipment := o.Body, a.Body
	sheet, err := newDocument(c, pdf.Options{
		Title:    "Work order",
		Subtitle: order.Title,
		Number:   o.ID,
		Footer:   fmt.Sprintf("Version %d", o.Version),
	})
	if err != nil {
		return action.File{}, err
	}
	if order.Status == cancelled {
		sheet.Callout("Cancelled: do not carry out this work.", pdf.Danger)
	}
	facts := []pdf.Fact{
		{Label: "Assigned to", Value: cmp.Or(order.Assignee, "Nobody yet")},
		{Label: "Due", Value: onSite(c, order.Due)},
		{Label: "Status", Value: fmt.Sprintf("%s; %s, %s priority", phrase.Code(order.Status), order.Kind, order.Priority)},
		{Label: "Raised under", Value: phrase.Join(", ", order.Case, order.Proposal, order.Maintenance)},
		{Label: "Equipment", Value: phrase.Join(", ", equipment.label(), order.Component)},
		{Label: "Location", Value: equipment.location()},
		{Label: "Make and model", Value: phrase.Join(" ", equipment.Manufacturer, equipment.Model)},
		{Label: "Serial number", Value: equipment.Serial},
		{Label: "Warranty", Value: equipment.warrantyOn(today(c))},
	}
	if order.Approval != nil {
		facts = append(facts, pdf.Fact{
			Label: "Approved by",
			Value: order.Approval.By.Name + ", " + onSite(c, order.Approval.At),
		})
	}
	if order.Part != "" {
		facts = append(facts, pdf.Fact{Label: "Part to order", Value: fmt.Sprintf("%d × %s", order.Quantity, order.Part)})
	}
	for _, isolation := range isolations {
		facts = append(facts, pdf.Fact{Label: "Isolation", Value: describeIsolation(isolation)})
	}
	sheet.Facts(facts...)
	if order.Kind != "part" {
		sheet.Callout("This is not a permit to work. Verify isolation yourself before you start.", pdf.Warn)
	}
	printWork(sheet, order)
	const side = 20 // millimetres
	if err := sheet.QR(pdf.Label{
		Code:  addressOf(c, o.ID),
		Title: o.ID,
		Text:  "Scan to start or complete this work order.",
	}, side); err != nil {
		return action.File{}, err
	}
	return pdfFile(o.ID, sheet)
}

func printWork(sheet *pdf.Document, order Order) {
	if order.Problem != "" {
		sheet.Heading("Problem")
		sheet.Paragraph(order.Problem)
		sheet.Bullets(order.Findings...)
	}
	if len(order.Steps) > 0 {
		steps := pdf.Table{Columns: []pdf.Column{
			{Header: "No.", Width: 12},
			{Header: "Step"},
			{Header: "Done", Width: 16, Align: pdf.Centre},
		}}
		for i, step := range order.Steps {
			steps.Rows = append(steps.Rows, []string{strconv.Itoa(i + 1), step, "☐"})
		}
		sheet.Heading("Work plan")
		sheet.Table(steps)
	}
	hours := func(amount float64) string {
		if amount == 0 {
			return ""
		}
		return strconv.FormatFloat(amount, 'f', -1, 64)
	}
	report := pdf.Table{
		Columns: []pdf.Column{{Header: "Cause"}, {Header: "Remedy"}, {Header: "Parts used"}, {Header: "Hours", Width: 18}, {Header: "Hours down", Width: 24}},
	}
	if done := order.Report; done.Remedy != "" {
		report.Rows = [][]string{{done.Cause, done.Remedy, done.Parts, hours(done.Hours), hours(done.DowntimeHours)}}
	} else {
		report.BlankRows = 3
	}
	sheet.Heading("Technician's report")
	sheet.Table(report)
	sheet.Signatures(pdf.Signature{Role: "Completed by", Name: order.Assignee}, pdf.Signature{Role: "Checked by"})
}

type selection struct {
	Asset string `json:"asset,omitempty" maxLength:"400" doc:"One asset."`
	Text  string `json:"text,omitempty" maxLength:"200" doc:"The assets that this search finds; all if both are left out."`
}

func (s selection) assets(c *action.Call) ([]*assetItem, error) {
	if s.Asset != "" {
		a, err := Assets.Resolve(c, s.Asset)
		return []*assetItem{a}, err
	}
	found, err := findAssets(c, search{Text: s.Text})
	if err == nil && len(found) == 0 {
		err = refusal.New(refusal.NotFound, "No asset was found.").Then("Search for something else, or import some.")
	}
	return found, err
}

func printLabels(c *action.Call, in selection) (action.File, error) {
	const mostLabels = 1000
	assets, err := in.assets(c)
	if err != nil {
		return action.File{}, err
	}
	if len(assets) > mostLabels {
		return action.File{}, refusal.New(refusal.TooLarge, "That is %d labels, and the most in one file is %d.", len(assets), mostLabels).
			Then("Search for a floor or a system, and print those.")
	}
	labels := make([]pdf.Label, len(assets))
	for i, a := range assets {
		labels[i] = pdf.Label{
			Code:  addressOf(c, a.ID),
			Title: a.Body.Tag,
			Text:  phrase.Join("\n", a.Body.Name, a.Body.location(), a.ID),
		}
	}
	sheet, err := newDocument(c, pdf.Options{Title: "Asset labels", Footer: "The codes lead to " + c.PublicURL()})
	if err != nil {
		return action.File{}, err
	}
	if err := sheet.Labels(labels...); err != nil {
		return action.File{}, err
	}
	return pdfFile("Asset labels", sheet)
}

func exportAssets(c *action.Call, in selection) (action.File, error) {
	assets, err := in.assets(c)
	if err != nil {
		return action.File{}, err
	}
	equipment := make([]upkeep.Equipment, len(assets))
	for i, a := range assets {
		equipment[i] = a.Body.Equipment
	}
	var workbook bytes.Buffer
	err = table.WriteXLSX(&workbook, assetfile.List(equipment))
	return action.File{Name: "Assets.xlsx", Type: table.XLSXType, Data: workbook.Bytes()}, err
}
