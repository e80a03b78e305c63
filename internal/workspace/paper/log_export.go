package paper

import (
	"bytes"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func exportLog(c *action.Call, _ action.None) (action.File, error) {
	log, papers, err := logOf(c)
	if err != nil {
		return action.File{}, err
	}
	sheets := []table.Export{changeSheet(c, log), paperSheet(c, papers)}
	if log.Totals != nil {
		sheets = append(sheets, sumSheet(papers))
	}
	if len(log.Clocks) > 0 {
		clocks := table.Export{Name: "Notice clocks", Headers: []string{"For", "Title", "Notice", "Clause", "Found", "Due", "State"}}
		for _, k := range log.Clocks {
			clocks.Rows = append(clocks.Rows, []any{k.Label, k.About.Title, k.Period, k.Clause, dayCell(k.Found), dayCell(k.Due), phrase.Code(k.State)})
		}
		sheets = append(sheets, clocks)
	}
	var file bytes.Buffer
	err = table.WriteXLSX(&file, sheets...)
	return action.File{Name: "change-log-" + contracts.Today(c) + ".xlsx", Type: table.XLSXType, Data: file.Bytes()}, err
}

func changeSheet(c *action.Call, log Log) table.Export {
	in := " (" + c.Project.Currency + ")"
	sheet := table.Export{Name: "Change log", Headers: []string{"Change", "Title", "Found", "Phase", "Selected option", "Paid by", "Estimated" + in, "Current" + in, "Days", "Change order"}}
	for _, d := range slices.Backward(log.Decisions) {
		sheet.Rows = append(sheet.Rows, []any{d.ID, d.Title, dayCell(d.Found), phrase.Code(d.Phase), d.Outcome, phrase.Code(d.Payer), cell(d.Estimated), cell(d.Cost), cell(d.Days), d.Order})
	}
	for _, change := range slices.Backward(log.Others) {
		order := ""
		if change.ordered {
			order = change.Number
		}
		sheet.Rows = append(sheet.Rows, []any{
			change.Number, change.Title, dayCell(change.found), phrase.Code(change.Status), nil,
			phrase.Code(changes.OwnerPays), nil, change.Amount, cell(change.Days), order,
		})
	}
	return sheet
}

func paperSheet(c *action.Call, papers []*record) table.Export {
	sheet := table.Export{Name: "Papers", Headers: []string{"Number", "Kind", "Title", "Status", "Held by", "Issued", "Due", "Amount (" + c.Project.Currency + ")", "Days", "Decision", "Cites"}}
	labels := map[string]string{}
	for _, paper := range papers {
		labels[paper.ID] = paper.Body.Label()
	}
	for _, paper := range papers {
		p, issued := paper.Body, ""
		if p.Issue != nil {
			issued = p.Issue.At.In(c.Location()).Format(time.DateOnly)
		}
		var cites []string
		for _, id := range p.Cites {
			if label, visible := labels[id]; visible {
				cites = append(cites, label)
			}
		}
		sheet.Rows = append(sheet.Rows, []any{
			p.Label(), changes.KindName(p.Kind), p.Title, phrase.Code(p.Status), strings.Join(holders(p), ", "),
			dayCell(issued), dayCell(p.Due), cell(p.Amount), cell(p.Days), p.Decision, strings.Join(cites, ", "),
		})
	}
	return sheet
}

// sumSheet lists the executed change orders in the order in which they were posted.
func sumSheet(papers []*record) table.Export {
	sheet := table.Export{Name: "Contract sum", Headers: []string{"Change order", "Title", "Sum before", "Amount", "Sum after", "Days", "Completion"}}
	executed := slices.DeleteFunc(slices.Clone(papers), func(paper *record) bool { return paper.Body.Posting == nil })
	slices.SortFunc(executed, func(a, b *record) int { return a.Body.Posting.Place - b.Body.Posting.Place })
	for _, paper := range executed {
		p := paper.Body.Posting
		sheet.Rows = append(sheet.Rows, []any{paper.Body.Label(), paper.Body.Title, p.Before, p.Amount, p.After, cell(p.Days), dayCell(p.CompletionAfter)})
	}
	return sheet
}

func cell[T any](value *T) any {
	if value == nil {
		return nil
	}
	return *value
}

func dayCell(day string) time.Time {
	parsed, _ := time.Parse(time.DateOnly, day) // no day gives the zero time, an empty cell
	return parsed
}
