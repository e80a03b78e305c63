package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/format/ifc"
)

func modelCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "model FILE.ifc",
		Short: "Print the box and volume of each element of an IFC model",
		Long: "Builds every element of an IFC file, plain or zipped, and prints its box in world metres and its volume\n" +
			"in cubic metres. The volume is blank for a surface that is not closed. Warnings, and the elements that\n" +
			"could not be built, go to standard error.",
		Example: "  holdpoint model frame.ifc --format tsv",
		Args:    cobra.ExactArgs(1),
	}
	format := formatFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		model, err := readModelFile(command.Context(), command.ErrOrStderr(), args[0], ifc.Options{ShapesOnly: true})
		if err != nil {
			return err
		}
		var rows [][]string
		for _, elements := range [][]building.Element{model.Elements, model.Zones} {
			rows = slices.Grow(rows, len(elements))
			for i := range elements {
				if len(elements[i].Parts) > 0 {
					rows = append(rows, shapeRow(&elements[i]))
				}
			}
		}
		columns := []string{"guid", "class", "min_x", "min_y", "min_z", "max_x", "max_y", "max_z", "volume"}
		return format.print(command.OutOrStdout(), columns, rows)
	}
	return command
}

// readModelFile reads an IFC file, and reports on standard error what it lacks.
func readModelFile(ctx context.Context, stderr io.Writer, path string, options ifc.Options) (*building.Model, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	model, err := ifc.ReadContext(ctx, data, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	reportModelGaps(stderr, path, model)
	return model, nil
}

func reportModelGaps(w io.Writer, path string, model *building.Model) {
	for _, warning := range model.Warnings {
		fmt.Fprintf(w, "%s: %s\n", path, oneCell.Replace(warning))
	}
	for _, unbuilt := range model.Unbuilt {
		fmt.Fprintf(w, "%s: not built: %s %s %q: %s\n",
			path, unbuilt.Class, oneCell.Replace(unbuilt.GUID), unbuilt.Name, oneCell.Replace(unbuilt.Reason))
	}
}

func shapeRow(element *building.Element) []string {
	row := append(make([]string, 0, 9), element.GUID, element.Class)
	low, high := element.Box.Min, element.Box.Max
	for _, coordinate := range [...]float64{low.X, low.Y, low.Z, high.X, high.Y, high.Z} {
		row = append(row, strconv.FormatFloat(coordinate, 'f', 5, 64))
	}
	volume := 0.0
	for _, part := range element.Parts {
		if !part.Mesh.Closed {
			return append(row, "")
		}
		volume += part.Volume()
	}
	return append(row, strconv.FormatFloat(volume, 'f', 9, 64))
}
