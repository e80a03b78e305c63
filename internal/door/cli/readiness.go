package cli

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

func readinessCommand() *cobra.Command {
	var on, dateOrder, decimalMark, encoding, zone string
	var explain bool
	command := &cobra.Command{
		Use:   "readiness DIR --on DATE",
		Short: "Judge the work packages in a folder of registers",
		Long: "Reads the CSV and XLSX registers in DIR and prints each package's state as it was known at the end of DATE.\n" +
			"\"reviewable\" means that nothing on record stands in the way. It replaces nobody's inspection or safety duty.",
		Example: "  holdpoint readiness site --on 2027-03-12 --explain",
		Args:    cobra.ExactArgs(1),
	}
	format := formatFlag(command)
	command.Flags().StringVar(&on, "on", "", "the day, such as 2027-03-12 (default today)")
	command.Flags().BoolVar(&explain, "explain", false, "print each reason on its own line, with the file and line that show it")
	command.Flags().StringVar(&dateOrder, "date-order", "", "dmy or mdy, for dates such as 03/04/27")
	command.Flags().StringVar(&decimalMark, "decimal-mark", "", "point or comma, for numbers such as 1.234")
	command.Flags().StringVar(&encoding, "encoding", "", "of the CSV files, such as windows-1250 (default detected)")
	command.Flags().StringVar(&zone, "time-zone", "", "the site's, such as America/Chicago (default: take times as they are written)")
	command.RunE = func(command *cobra.Command, args []string) error {
		options := table.Options{DateOrder: table.DateOrder(dateOrder), DecimalMark: table.DecimalMark(decimalMark), Encoding: encoding}
		location, err := time.LoadLocation(zone)
		if err != nil {
			return usagef("--time-zone: %w", err)
		}
		options.Location, options.KeepClock = location, zone == ""
		if !command.Flags().Changed("on") {
			now := time.Now()
			if zone != "" {
				now = now.In(location)
			}
			on = now.Format(time.DateOnly)
		}
		day, err := table.ParseDate(on, options.DateOrder, location)
		if err != nil {
			return usagef("--on: %w", err)
		}
		if info, err := os.Stat(args[0]); err != nil || !info.IsDir() {
			return fmt.Errorf("%s is not a folder; give the folder that holds packages.csv and the other registers", args[0])
		}
		view := readiness.AsKnown(readiness.EndOfDay(day))
		folder, err := register.ReadFolder(os.DirFS(args[0]), register.Options{Options: options}, view.At)
		if err != nil {
			return err
		}
		for _, note := range folder.Notes {
			command.PrintErrln("note:", oneCell.Replace(note))
		}
		columns, rows := verdictRows(readiness.Evaluate(folder.Facts, view), explain)
		return format.print(command.OutOrStdout(), columns, rows)
	}
	return command
}

func verdictRows(verdicts []readiness.Verdict, explain bool) (columns []string, rows [][]string) {
	if !explain {
		for _, verdict := range verdicts {
			rows = append(rows, []string{verdict.Package, string(verdict.State), strings.Join(verdict.Codes(), ",")})
		}
		return []string{"package", "state", "reasons"}, rows
	}
	for _, verdict := range verdicts {
		if len(verdict.Reasons) == 0 {
			verdict.Reasons = []readiness.Reason{{}}
		}
		for _, reason := range verdict.Reasons {
			rows = append(rows, []string{verdict.Package, string(verdict.State), string(reason.Code), reason.Evidence, reason.Detail})
		}
	}
	return []string{"package", "state", "reason", "evidence", "detail"}, rows
}
