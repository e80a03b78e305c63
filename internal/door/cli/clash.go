package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/ifc"
)

func clashCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "clash A.ifc [B.ifc]",
		Short: "List the clashes between two IFC models, or within one",
		Long: "Tests every element of A against every element of B, on their real shapes. The depth is how far one\n" +
			"must move to come free, in metres; in a clearance test it is negative for a gap. Elements that could\n" +
			"not be built, and so were not checked, go to standard error.",
		Example: "  holdpoint clash frame.ifc ducts.ifc --tolerance 2mm",
		Args:    cobra.RangeArgs(1, 2),
	}
	format := formatFlag(command)
	mode := command.Flags().String("mode", string(clash.Hard), "hard, clearance or duplicate")
	tolerance := command.Flags().String("tolerance", "2mm", "the overlap to ignore, or the clearance to keep, with its unit")
	command.RunE = func(command *cobra.Command, paths []string) error {
		rule, err := clashRule(*mode, *tolerance)
		if err != nil {
			return err
		}
		// Within one model, ports tell which elements are meant to meet.
		options := ifc.Options{ShapesOnly: len(paths) == 2 && *format != formatText, SkipProperties: true}
		models, err := readModelsTogether(command, paths, options)
		if err != nil {
			return err
		}
		var all clash.Selection
		hits, err := clash.Run(command.Context(), all.From(models[0]), all.From(models[len(models)-1]), rule)
		if err != nil {
			return err
		}
		return printHits(command, format, hits)
	}
	return command
}

func clashRule(mode, tolerance string) (clash.Rule, error) {
	rule := clash.Rule{Mode: clash.Mode(strings.ToLower(mode))}
	if rule.Mode != clash.Hard && rule.Mode != clash.Clearance && rule.Mode != clash.Duplicate {
		return rule, usagef("--mode %q: choose hard, clearance or duplicate", mode)
	}
	metres, err := readLength(tolerance)
	if err != nil {
		return rule, usagef("--tolerance %q: %w", tolerance, err)
	}
	rule.Tolerance = geom.Metres(metres)
	return rule, nil
}

func readModelsTogether(command *cobra.Command, paths []string, options ifc.Options) ([]*building.Model, error) {
	models, faults := make([]*building.Model, len(paths)), make([]error, len(paths))
	// Each reader reports to a buffer of its own, so that their lines never mix.
	reports := make([]strings.Builder, len(paths))
	var readers sync.WaitGroup
	for i, path := range paths {
		readers.Go(func() {
			models[i], faults[i] = readModelFile(command.Context(), &reports[i], path, options)
		})
	}
	readers.Wait()
	for i := range reports {
		fmt.Fprint(command.ErrOrStderr(), reports[i].String())
	}
	return models, errors.Join(faults...)
}

func printHits(command *cobra.Command, format *outputFormat, hits []clash.Hit) error {
	metres := func(value float64) string { return strconv.FormatFloat(value, 'f', 4, 64) }
	columns := []string{"guid_a", "guid_b", "depth"}
	if *format == formatText {
		columns = append(columns, "at", "a", "b")
	}
	rows := make([][]string, len(hits))
	for i, hit := range hits {
		rows[i] = []string{hit.A.GUID, hit.B.GUID, metres(float64(hit.Depth - hit.Gap))}
		if *format == formatText {
			at := fmt.Sprintf("%.2f, %.2f, %.2f", hit.Point.X, hit.Point.Y, hit.Point.Z)
			rows[i] = append(rows[i], at, hit.A.Class+" "+hit.A.Name, hit.B.Class+" "+hit.B.Name)
		}
	}
	if err := format.print(command.OutOrStdout(), columns, rows); err != nil || *format != formatText {
		return err
	}
	_, err := fmt.Fprintf(command.OutOrStdout(), "\nClashes: %d. Problems behind them: %d.\n", len(hits), len(clash.GroupHits(hits)))
	return err
}
