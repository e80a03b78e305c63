package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/compare"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedfile"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

type scheduleFlags struct {
	options      schedfile.Options
	format       *outputFormat
	why, out, as string
	differences  bool
}

func scheduleCommand() *cobra.Command {
	var f scheduleFlags
	command := &cobra.Command{
		Use:   "schedule FILE",
		Short: "Compute the dates of an XER, P6 XML, MS Project XML, CSV or XLSX schedule",
		Long: "Computes early and late dates and total float from logic, calendars, constraints and progress.\n" +
			"The dates that the file stores are only compared, on standard error.",
		Example: "  holdpoint schedule update.xer --format tsv",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return f.run(args[0], command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	f.format = formatFlag(command)
	flags := command.Flags()
	flags.StringVar(&f.options.Project, "project", "", "which of the file's projects, by ID or name (default: the largest)")
	flags.StringVar(&f.options.Encoding, "encoding", "", "the file's encoding, such as windows-1251 (default: detected)")
	flags.StringVar((*string)(&f.options.DateOrder), "date-order", "", "how to read 03/04/27: dmy, mdy or ymd")
	flags.StringVar((*string)(&f.options.DecimalMark), "decimal-mark", "", "how to read 1.234 in an activity list: point or comma")
	flags.TextVar(&f.options.DataDate, "data-date", calendar.Time(0), "an activity list's data `date`, or its start if it has no dates")
	flags.IntVar(&f.options.WorkDays, "work-days", 5, "days worked a week in an activity list")
	flags.StringVar(&f.why, "why", "", "explain the dates of this `activity`")
	flags.BoolVar(&f.differences, "differences", false, "list the activities whose stored dates differ from the computed ones, or with --out those that the written file moves")
	flags.StringVar(&f.out, "out", "", "write the rescheduled project to this `file`")
	flags.StringVar(&f.as, "as", "", "the format of --out: xer, pmxml or mspdi (default: by the file's name and the input)")
	return command
}

func (f *scheduleFlags) run(path string, stdout, stderr io.Writer) error {
	if f.options.WorkDays < 1 || f.options.WorkDays > 7 {
		return usagef("--work-days is from 1 to 7")
	}
	if isSameFile(path, f.out) {
		return usagef("--out would overwrite the schedule %s", f.out)
	}
	// Nearly all that is allocated stays in use to the end, so collecting often is wasted time.
	defer debug.SetGCPercent(debug.SetGCPercent(600))
	file, err := f.read(path, stderr)
	if err != nil {
		return err
	}
	r, err := cpm.Compute(file.Schedule)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	agreement := compare.Stored(r)
	if agreement.Differ > 0 {
		file.Notes = append(file.Notes, agreement.Summary)
	}
	printNotes(stderr, file.Notes)
	switch {
	case f.out != "":
		return f.write(r, file, stdout, stderr)
	case f.why != "":
		return explainActivity(stdout, r, f.why)
	case f.differences:
		return f.printDifferences(stdout, agreement)
	default:
		return f.printDates(stdout, r)
	}
}

func printNotes(w io.Writer, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(w, "note:", oneCell.Replace(note))
	}
}

func (f *scheduleFlags) read(path string, stderr io.Writer) (*schedfile.File, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > schedfile.MaxBytes {
		return nil, fmt.Errorf("%s: %w", path, schedfile.ErrTooLarge)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := schedfile.Read(path, data, f.options)
	var choice *schedfile.ChoiceError
	if !errors.As(err, &choice) || choice.Asked != "" {
		return file, err
	}
	largest := choice.Projects[0]
	for _, project := range choice.Projects {
		if project.Role == "" && (largest.Role != "" || project.Activities > largest.Activities) {
			largest = project
		}
	}
	printNotes(stderr, []string{fmt.Sprintf("This is %q, the largest: %v with --project.", largest.Code, choice)})
	f.options.Project = largest.Key
	return schedfile.Read(path, data, f.options)
}

func (f *scheduleFlags) printDates(w io.Writer, r *cpm.Result) error {
	columns := []string{"code", "early_start", "early_finish", "late_start", "late_finish", "total_float_hours"}
	if *f.format == formatText {
		columns = append(columns, "name")
	}
	rows := make([][]string, len(r.Dates))
	for i := range rows {
		a, d := &r.Schedule.Activities[i], r.Shown(i)
		row := []string{
			a.Code, d.EarlyStart.String(), d.EarlyFinish.String(), d.LateStart.String(), d.LateFinish.String(),
			schedkit.FormatHours(d.TotalFloat), a.Name,
		}
		if a.Status == cpm.Complete {
			// Finished work has its actual dates, and no float.
			row = []string{a.Code, d.Start.String(), d.Finish.String(), "", "", "", a.Name}
		}
		rows[i] = row[:len(columns)]
	}
	return f.format.print(w, columns, rows)
}

func (f *scheduleFlags) printDifferences(w io.Writer, agreement compare.Agreement) error {
	var rows [][]string
	for _, d := range agreement.Rows {
		rows = append(rows, []string{
			d.Code, d.StoredStart.String(), d.Start.String(), d.StoredFinish.String(), d.Finish.String(), fmt.Sprint(d.Days), string(d.Reason),
		})
	}
	return f.format.print(w, []string{"code", "stored_start", "start", "stored_finish", "finish", "days", "reason"}, rows)
}

func explainActivity(w io.Writer, r *cpm.Result, code string) error {
	i, err := r.Lookup(code)
	if err != nil {
		return err
	}
	fmt.Fprintln(w, oneCell.Replace(r.Explain(i)))
	fmt.Fprintln(w, "\nIts driving path:")
	for _, step := range r.DrivingPath(i) {
		d := r.Dates[step.Activity]
		fmt.Fprintf(w, "  %s  %s  %s\n", d.Start, d.Finish, oneCell.Replace(r.Schedule.Activities[step.Activity].Label()))
	}
	return nil
}

func (f *scheduleFlags) write(r *cpm.Result, file *schedfile.File, stdout, stderr io.Writer) error {
	format := schedfile.Format(strings.ToLower(f.as))
	switch {
	case format != "":
	case strings.EqualFold(filepath.Ext(f.out), ".xer"):
		format = schedfile.XER
	case file.Format == schedfile.MSPDI:
		format = schedfile.MSPDI
	default:
		format = schedfile.PMXML
	}
	export, err := schedfile.Write(format, r, file)
	if err != nil {
		return err
	}
	printNotes(stderr, export.Lost)
	if len(export.Drifts) > 0 && !f.differences {
		printNotes(stderr, []string{"Add --differences to list every activity that comes out otherwise."})
	}
	if err := os.WriteFile(f.out, export.Data, 0o600); err != nil || !f.differences {
		return err
	}
	rows := make([][]string, len(export.Drifts))
	for i, d := range export.Drifts {
		rows[i] = []string{d.Code, fmt.Sprint(d.StartDays), fmt.Sprint(d.FinishDays), fmt.Sprint(d.FloatDays)}
	}
	return f.format.print(stdout, []string{"code", "start_days", "finish_days", "float_days"}, rows)
}
