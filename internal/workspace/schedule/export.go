package schedule

import (
	"cmp"
	"path"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/schedfile"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

func init() {
	// An export gives back all that was imported, rates and costs too, so it is for those who may import.
	action.Define(Module, action.Spec{
		Name: "export_schedule",
		Description: "Writes the forecast, with its approved changes, as XER, P6 XML or MS Project XML. " +
			"In the format that it came in, everything else in the file is kept. Use check_schedule_export to see what another format loses.",
		Effect: action.Reads, Roles: planners, Region: updatesRegion,
	}, exportSchedule)
	action.Define(Module, action.Spec{
		Name:        "check_schedule_export",
		Description: "Writes the forecast in a format, reads it back, and lists what could not be carried and which dates come out otherwise.",
		Effect:      action.Reads, Roles: planners, Region: updatesRegion,
	}, checkExport)
}

// ExportChoice names a schedule and a format.
type ExportChoice struct {
	Format schedfile.Format `json:"format,omitempty" enum:"xer,pmxml,mspdi" doc:"The default is the format that it came in."`
	Which
}

// ExportChecked says what an export would lose.
type ExportChecked struct {
	Format      schedfile.Format  `json:"format" enum:"xer,pmxml,mspdi"`
	Name        string            `json:"name"`
	Lost        []string          `json:"lost"`
	Drifts      []schedfile.Drift `json:"drifts" doc:"Activities that come out otherwise when the file is scheduled again: first those that move, then those with other float."`
	TotalDrifts int               `json:"total_drifts"`
}

type checkExportInput struct {
	ExportChoice
	Limit int `json:"limit,omitempty" minimum:"1" maximum:"500000" default:"20" doc:"The most activities to list."`
}

func export(c *action.Call, in ExportChoice) (ExportChecked, []byte, error) {
	s, err := schedules.Named(c, in.Of)
	if err != nil {
		return ExportChecked{}, nil, err
	}
	source, err := schedules.Reopen(c, s.Update.Body)
	if err != nil {
		return ExportChecked{}, nil, err
	}
	format := cmp.Or(in.Format, source.Format)
	if format == schedfile.List {
		format = schedfile.XER
	}
	written, err := schedfile.Write(format, s.Result, source)
	if err != nil {
		return ExportChecked{}, nil, refusal.New(refusal.PreconditionFailed, "The schedule cannot be written as %s: %v.", format, err).Then("Choose another format.")
	}
	stem := strings.TrimSuffix(s.Update.Body.FileName, path.Ext(s.Update.Body.FileName))
	name := stem + "-" + strings.ToLower(cmp.Or(in.Of, "forecast")) + format.Extension()
	return ExportChecked{Format: format, Name: name, Lost: written.Lost, Drifts: written.Drifts, TotalDrifts: len(written.Drifts)}, written.Data, nil
}

func exportSchedule(c *action.Call, in ExportChoice) (action.File, error) {
	checked, data, err := export(c, in)
	return action.File{Name: checked.Name, Type: "application/octet-stream", Data: data}, err
}

func checkExport(c *action.Call, in checkExportInput) (ExportChecked, error) {
	checked, _, err := export(c, in.ExportChoice)
	checked.Drifts = checked.Drifts[:min(len(checked.Drifts), in.Limit)]
	return checked, err
}
