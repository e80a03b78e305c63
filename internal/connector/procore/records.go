package procore

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func takeDrawing(_ context.Context, scan *remote.Scan, row gjson.Result, origin works.Origin) error {
	record := readiness.Record{
		Number: row.Get("number").String(), Revision: row.Get("revision_number").String(), Title: row.Get("title").String(),
		Happened: scan.Day(cmp.Or(row.Get("drawing_date").String(), row.Get("received_date").String(), origin.Revision)),
	}
	// Procore does not say what a sheet was issued for. The project's map of statuses does.
	switch status := row.Get("status").String(); {
	case row.Get("obsolete").Bool():
		record.Status = "Obsolete"
	case row.Get("current").Bool():
		record.Status = "Current"
	case status != "" && status != "published":
		record.Status = "For review"
	default:
		record.Status = "Superseded"
	}
	scan.Records = append(scan.Records, works.Record{Record: record, Origin: origin})
	return nil
}

// takeRFI reads the RFI itself, since the list has neither answers nor drawings.
func (d *driver) takeRFI(ctx context.Context, scan *remote.Scan, _ gjson.Result, origin works.Origin) error {
	rfi, err := d.Get(ctx, d.url(rfisPath+"/"+url.PathEscape(origin.ID)), nil)
	if remote.HasStatus(err, http.StatusNotFound) {
		delete(scan.Listed, origin.ID) // gone since it was listed
		return nil
	}
	if err != nil {
		return err
	}
	record := readiness.Record{
		Number: cmp.Or(rfi.Get("full_number").String(), rfi.Get("number").String(), origin.ID),
		Title:  rfi.Get("subject").String(), Status: rfi.Get("status").String(),
		Happened: remote.Time(cmp.Or(rfi.Get("initiated_at").String(), rfi.Get("created_at").String())),
	}
	mentions := []string{rfi.Get("reference").String(), rfi.Get("location.name").String()}
	for _, question := range rfi.Get("questions").Array() {
		mentions = append(mentions, question.Get("plain_text_body").String())
		for _, answer := range question.Get("answers").Array() {
			if answer.Get("official").Bool() {
				record.Text, record.By = answer.Get("plain_text_body").String(), answer.Get("created_by").String()
				record.Happened = cmp.Or(scan.Day(answer.Get("answer_date").String()), record.Happened)
			}
		}
	}
	if record.Drawings, err = d.drawingsBy(ctx, rfi.Get("drawing_ids"), false); err != nil {
		return err
	}
	for number := range strings.SplitSeq(rfi.Get("drawing_number").String(), ",") {
		if number = strings.TrimSpace(number); number != "" {
			record.Drawings = append(record.Drawings, readiness.DrawingRef{Number: number})
		}
	}
	scan.Add(works.Record{Record: record, Origin: origin}, mentions...)
	return nil
}

func takeSubmittal(_ context.Context, scan *remote.Scan, row gjson.Result, origin works.Origin) error {
	record := readiness.Record{
		Number: cmp.Or(row.Get("formatted_number").String(), row.Get("number").String()), Revision: row.Get("revision").String(),
		Title: row.Get("title").String(), Status: submittalStatus(row), By: row.Get("responsible_contractor.name").String(),
		Happened: remote.Time(cmp.Or(row.Get("distributed_at").String(), row.Get("closed_at").String(), row.Get("created_at").String())),
	}
	scan.Add(works.Record{Record: record, Origin: origin}, row.Get("description").String())
	return nil
}

// submittalStatus is the least favourable response of the last group of
// approvers. Closed alone approves nothing.
func submittalStatus(row gjson.Result) string {
	var last []gjson.Result
	for _, approver := range row.Get("approvers").Array() {
		if strings.EqualFold(approver.Get("approver_type").String(), "submitter") {
			continue
		}
		switch group := approver.Get("workflow_group_number").Int(); {
		case len(last) == 0 || group > last[0].Get("workflow_group_number").Int():
			last = []gjson.Result{approver}
		case group == last[0].Get("workflow_group_number").Int():
			last = append(last, approver)
		}
	}
	ranks := map[string]int{"approved": 1, "approved as noted": 2, "revise and resubmit": 4, "rejected": 5}
	status, worst := "", 0
	for _, approver := range last {
		response := strings.ToLower(cmp.Or(approver.Get("response.considered").String(), "pending"))
		if optional := approver.Get("response_required"); response == "pending" && optional.Type == gjson.False {
			continue
		}
		if rank := cmp.Or(ranks[response], 3); rank > worst {
			status, worst = response, rank
		}
	}
	return cmp.Or(status, row.Get("status.name").String())
}

func (d *driver) takeInspection(ctx context.Context, scan *remote.Scan, row gjson.Result, origin works.Origin) (err error) {
	record := readiness.Record{
		Number: cmp.Or(row.Get("number").String(), origin.ID), Title: row.Get("name").String(), Status: inspectionStatus(row),
		Type:     cmp.Or(row.Get("inspection_type.name").String(), row.Get("list_template_name").String()),
		By:       row.Get("inspectors.0.name").String(),
		Happened: scan.Day(cmp.Or(row.Get("closed_at").String(), row.Get("inspection_date").String(), row.Get("created_at").String())),
	}
	if record.Drawings, err = d.drawingsBy(ctx, row.Get("current_drawing_revision_ids"), true); err != nil {
		return err
	}
	// Procore links the revision that is current, which may be newer than the one inspected.
	for i, drawing := range record.Drawings {
		if d.drawings.issued[drawing].After(record.Happened) {
			record.Drawings[i].Revision = ""
		}
	}
	scan.Add(works.Record{Record: record, Origin: origin}, row.Get("description").String(), row.Get("location.name").String())
	return nil
}

// inspectionStatus works out a result, since Procore has no flag for a pass.
func inspectionStatus(row gjson.Result) string {
	status, items := row.Get("status").String(), row.Get("item_count").Int()
	switch {
	case row.Get("deficient_item_count").Int() > 0:
		return "Failed"
	case status != "Closed":
		return status
	case row.Get("conforming_item_count").Int() > 0 && row.Get("inspected_item_count").Int() >= items:
		return "Passed"
	default:
		return "Closed"
	}
}

// drawingsBy turns the ids of sheets, or of revisions, into their numbers.
func (d *driver) drawingsBy(ctx context.Context, ids gjson.Result, revisions bool) ([]readiness.DrawingRef, error) {
	var found []readiness.DrawingRef
	for _, id := range remote.Strings(ids) {
		if err := d.indexDrawings(ctx); err != nil {
			return nil, err
		}
		index := d.drawings.sheets
		if revisions {
			index = d.drawings.revisions
		}
		if drawing, ok := index[id]; ok {
			found = append(found, drawing)
		}
	}
	return found, nil
}

type drawingIndex struct {
	sheets, revisions map[string]readiness.DrawingRef
	issued            map[readiness.DrawingRef]time.Time
}

func (d *driver) indexDrawings(ctx context.Context) error {
	if d.drawings != nil {
		return nil
	}
	rows, err := d.list(ctx, revisionsPath, url.Values{"with_obsolete": {"true"}}, nil)
	if err != nil {
		return err
	}
	index := &drawingIndex{map[string]readiness.DrawingRef{}, map[string]readiness.DrawingRef{}, map[readiness.DrawingRef]time.Time{}}
	for _, row := range rows {
		drawing := readiness.DrawingRef{Number: row.Get("number").String(), Revision: row.Get("revision_number").String()}
		index.sheets[row.Get("drawing_id").String()] = readiness.DrawingRef{Number: drawing.Number}
		index.revisions[row.Get("id").String()] = drawing
		index.issued[drawing] = remote.Time(cmp.Or(row.Get("received_date").String(), row.Get("drawing_date").String()))
	}
	d.drawings = index
	return nil
}
