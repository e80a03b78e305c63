package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/engine/sequence/rcpsp"
	"github.com/holdpoint/holdpoint/internal/format/board"
	"github.com/holdpoint/holdpoint/internal/format/psplib"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// sequenceRun is one use of the sequence command. The table goes to standard
// output, and what is said about it to standard error.
type sequenceRun struct {
	command *cobra.Command
	format  *outputFormat
	seconds float64
	against []string
	normal  bool
	options table.Options
}

func sequenceCommand() *cobra.Command {
	run := &sequenceRun{}
	command := &cobra.Command{
		Use:     "sequence FILE",
		Short:   "Find the best running order for a board, or the shortest schedule for a PSPLIB file",
		Example: "  holdpoint sequence board.csv --seconds 5",
		Args:    cobra.ExactArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return run.file(args[0]) },
	}
	run.command, run.format = command, formatFlag(command)
	flags := command.Flags()
	flags.Float64Var(&run.seconds, "seconds", 2, "the longest to search; it stops sooner with a proof")
	flags.StringArrayVar(&run.against, "against", nil, "plan for this disruption of the board; repeat for more (default: all)")
	flags.BoolVar(&run.normal, "normal", false, "plan for no disruption")
	flags.StringVar(&run.options.Sheet, "sheet", "", "the workbook's sheet of deliveries")
	flags.StringVar(&run.options.Encoding, "encoding", "", "a CSV file's encoding, if the guess is wrong")
	flags.StringToStringVar(&run.options.Mapping, "mapping", nil, "a column's header, as in arrival=Anlieferung")
	flags.StringVar((*string)(&run.options.DateOrder), "date-order", "", "how to read 03/04/27: dmy, mdy or ymd")
	flags.StringVar((*string)(&run.options.DecimalMark), "decimal-mark", "", "how to read 1.234: point or comma")
	return command
}

func (r *sequenceRun) file(path string) error {
	if !(r.seconds > 0 && r.seconds <= 86400) {
		return usagef("--seconds must be more than 0 and at most 86400")
	}
	if r.normal && len(r.against) > 0 {
		return usagef("choose --normal or --against, not both")
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	// One byte past the larger limit is enough for either reader to refuse.
	data, err := io.ReadAll(io.LimitReader(file, max(psplib.MaxBytes, board.MaxBytes)+1))
	if err != nil {
		return err
	}
	if psplib.Is(data) {
		return r.project(path, data)
	}
	return r.board(path, data)
}

func (r *sequenceRun) limit() (context.Context, context.CancelFunc) {
	return context.WithTimeout(r.command.Context(), time.Duration(r.seconds*float64(time.Second)))
}

func (r *sequenceRun) sayf(format string, args ...any) {
	fmt.Fprintln(r.command.ErrOrStderr(), oneCell.Replace(fmt.Sprintf(format, args...)))
}

func (r *sequenceRun) project(path string, data []byte) error {
	project, err := psplib.Read(data)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	ctx, cancel := r.limit()
	defer cancel()
	solution, err := rcpsp.Solve(ctx, project, rcpsp.Search{Workers: runtime.GOMAXPROCS(0)})
	if err != nil {
		return err
	}
	var rows [][]string
	for i, start := range solution.Starts {
		rows = append(rows, []string{strconv.Itoa(i + 1), strconv.Itoa(start), strconv.Itoa(start + project.Activities[i].Duration)})
	}
	if solution.Makespan == solution.Bound {
		r.sayf("Makespan %d, proven best.", solution.Makespan)
	} else {
		r.sayf("Makespan %d, the best of %d schedules. None is shorter than %d.", solution.Makespan, solution.Tried, solution.Bound)
	}
	return r.format.print(r.command.OutOrStdout(), []string{"job", "start", "end"}, rows)
}

func (r *sequenceRun) board(path string, data []byte) error {
	file, err := board.Read(path, data, r.options)
	if err != nil {
		return err
	}
	for _, note := range file.Notes {
		r.sayf("%s", note)
	}
	for _, skip := range file.Skipped {
		r.sayf("Line %d was left out (%s): %s", skip.Line, skip.Reason, skip.Text)
	}
	day := sequence.Day{Board: file.Board}
	against, err := r.disruptions(day.Disruptions)
	if err != nil {
		return err
	}
	ctx, cancel := r.limit()
	defer cancel()
	solution := day.Solve(ctx, day.Mend(nil), sequence.Search{Against: against, Workers: runtime.GOMAXPROCS(0)})
	r.summarize(day, solution)

	var rows [][]string
	for i, visit := range solution.Outlook.Normal.Visits {
		row := []string{visit.Job, "", "", day.Clock(visit.Due), string(visit.Status), string(solution.Outlook.Disrupted.Visits[i].Status)}
		if visit.Status != sequence.Unserved {
			row[1], row[2] = day.Clock(visit.Bookings[0].Start), day.Clock(visit.End)
		}
		rows = append(rows, row)
	}
	return r.format.print(r.command.OutOrStdout(), []string{"job", "start", "end", "deadline", "status", "status_disrupted"}, rows)
}

func (r *sequenceRun) disruptions(all []sequence.Disruption) ([]sequence.Disruption, error) {
	if len(r.against) == 0 && !r.normal {
		return all, nil
	}
	var chosen []sequence.Disruption
	for _, name := range r.against {
		i := slices.IndexFunc(all, func(d sequence.Disruption) bool { return strings.EqualFold(d.Name, name) })
		if i < 0 {
			return nil, fmt.Errorf("the board's Disruptions table has no %q", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

func (r *sequenceRun) summarize(day sequence.Day, solution sequence.Solution) {
	describe := func(name string, m sequence.Metrics) {
		r.sayf("%s: score %d, %d late, ends at %s.", name, m.Score, m.Late, day.Clock(m.Finish))
	}
	describe("Normal", solution.Outlook.Normal.Metrics)
	if worst := solution.Outlook.Disrupted; worst.Disruption != "" {
		describe("Worst case, "+worst.Disruption, worst.Metrics)
	}
	r.sayf("%s", day.Verdict(solution))
}
