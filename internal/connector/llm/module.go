package llm

import (
	"context"
	"fmt"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/workspace/lookahead"
)

// The settings by which the server's owner names a model.
const (
	URLSetting  = "HOLDPOINT_MODEL_URL"
	NameSetting = "HOLDPOINT_MODEL_NAME"
	KeySetting  = "HOLDPOINT_MODEL_KEY"
)

// Module adds the model as a reader of the Lookahead's daily reports.
var Module = &action.Module{Name: "report-reader", Title: "Report reader"}

var readings = action.DefineJob(Module, "read_report_with_model", readReport)

func init() {
	action.On(Module, lookahead.Reports, action.Spec{
		Name:        "read_report_with_model",
		Description: "Send one daily report to the model that the server's owner has configured. Its suggestions appear in get_report a little later, if their quotes check out.",
		Effect:      action.Adds,
		Pages:       []string{lookahead.BoardPage},
		Region:      "reports",
		When:        whileConfigured,
	}, nil, func(c *action.Call, report *item.Item[lookahead.Report], _ action.None) (action.None, error) {
		report.Body.Reading = "The model is reading it."
		report.Save()
		return action.None{}, readings.Enqueue(c, report.ID)
	})
}

func whileConfigured(c *action.Call) string {
	if c.Setting(URLSetting) == "" {
		return "The server's owner has configured no model."
	}
	return ""
}

// readReport shows a failure on the report and does not retry: whoever asked is
// waiting, and can ask again.
func readReport(ctx context.Context, w action.Worker, id string) error {
	withReport := func(work func(*action.Call, *item.Item[lookahead.Report]) error) error {
		return w.Do(ctx, "store_model_reading", func(c *action.Call) error {
			report, err := lookahead.Reports.Get(c, id)
			if err != nil {
				return err
			}
			return work(c, report)
		})
	}
	var text string
	if err := withReport(func(_ *action.Call, report *item.Item[lookahead.Report]) error {
		text = report.Body.Text
		return nil
	}); err != nil {
		return err
	}
	model := Model{URL: w.Setting(URLSetting), Name: w.Setting(NameSetting), Key: w.Setting(KeySetting)}
	candidates, failure := model.Read(ctx, text)
	return withReport(func(c *action.Call, report *item.Item[lookahead.Report]) error {
		thrownOut, err := lookahead.Suggest(c, report, candidates)
		report.Body.Reading = fmt.Sprintf("The model suggested %d, of which %d did not quote the report or name a package.", len(candidates), thrownOut)
		if failure != nil {
			report.Body.Reading = phrase.Stop(fmt.Sprint("It was not read: ", failure))
		}
		return err
	})
}
