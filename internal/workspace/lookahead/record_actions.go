package lookahead

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "enter_record",
		Description: "Enter one row of a register by hand: a drawing issue, an inspection result, a submittal's response, an RFI's answer or a delivery.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       planners,
		Region:      "registers",
	}, enterRecord)
	action.Define(Module, action.Spec{
		Name:        "withdraw_record",
		Description: "Strike out a record that was entered in error. It stays on the timeline, and in views of the past.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       superintendents,
		Region:      "registers",
	}, withdrawRecord)
}

type enterInput struct {
	Register register.Kind     `json:"register" enum:"drawings,inspections,submittals,rfis,deliveries"`
	Fields   map[string]string `json:"fields" maxProperties:"30" doc:"The row, by the column keys that preview_register shows."`
}

// enterRecord reads the form as a file of one row, so that both obey the same rules.
func enterRecord(c *action.Call, in enterInput) (Imported, error) {
	form := table.Export{Rows: [][]any{{}}}
	options := table.Options{Mapping: map[string]string{}, DecimalMark: table.Point}
	for _, key := range slices.Sorted(maps.Keys(in.Fields)) {
		form.Headers = append(form.Headers, key)
		form.Rows[0] = append(form.Rows[0], in.Fields[key])
		options.Mapping[key] = key
	}
	var file bytes.Buffer
	file.WriteString("sep=,\n")
	if err := table.WriteCSV(&file, form); err != nil {
		return Imported{}, err
	}
	book, err := table.Open("The form", file.Bytes(), options)
	if err != nil {
		return Imported{}, refuseFile("The form", err)
	}
	r, err := planReading(c, book, fileInput{Register: in.Register})
	if err != nil {
		return Imported{}, err
	}
	options.Location = c.Location()
	r.options.Options = options
	read, err := r.read()
	if err != nil {
		return Imported{}, err
	}
	t, err := newIntake(c, nil)
	if err != nil {
		return Imported{}, err
	}
	if len(read.Records) == 1 {
		for _, id := range read.Records[0].Packages {
			if _, err := Packages.Get(c, id); err != nil {
				return Imported{}, err
			}
		}
	}
	t.listUnplaced(read)
	if len(t.result.Unplaced) > 0 || len(read.Records) == 0 {
		why := "The form is empty."
		if len(t.result.Unplaced) > 0 {
			why = t.result.Unplaced[0].Why
		}
		return Imported{}, refusal.New(refusal.InvalidInput, "%s", strings.TrimPrefix(why, "Not read. "))
	}
	t.result.Register = in.Register
	c.Note("Entered %s", nameOf(&read.Records[0].Record))
	err = t.takeFileRecords(read.Records)
	return t.result, err
}

type withdrawRecordInput struct {
	Record string `json:"record" maxLength:"40" doc:"Such as REC-12."`
	reasonInput
}

func withdrawRecord(c *action.Call, in withdrawRecordInput) (Made, error) {
	log, err := loadRecords(c)
	if err != nil {
		return Made{}, err
	}
	number, err := strconv.Atoi(strings.TrimPrefix(strings.ToUpper(in.Record), "REC-"))
	if err != nil || number < 1 || number > len(log.entries) {
		return Made{}, refusal.New(refusal.NotFound, "There is no record %q.", in.Record)
	}
	e := &log.entries[number-1]
	if !e.Retired.IsZero() {
		return Made{}, refusal.New(refusal.WrongPhase, "%s has been withdrawn already.", e.ID).
			Then("Nothing more is needed.")
	}
	c.Note("Withdrew %s, %s: %s", e.ID, nameOf(&e.Record), in.Reason)
	return Made{e.ID}, log.append(c, nil, []int{number - 1})
}
