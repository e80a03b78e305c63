package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
)

// outputFormat is the value of --format.
type outputFormat string

const (
	formatText outputFormat = "text"
	formatTSV  outputFormat = "tsv"
	formatJSON outputFormat = "json"
)

// formatFlag adds --format to a command that prints a table.
func formatFlag(command *cobra.Command) *outputFormat {
	format := formatText
	command.Flags().Var(&format, "format", "text for people; tsv or json for programs")
	return &format
}

func (f *outputFormat) String() string { return string(*f) }
func (f *outputFormat) Type() string   { return "format" }

func (f *outputFormat) Set(value string) error {
	switch format := outputFormat(strings.ToLower(value)); format {
	case formatText, formatTSV, formatJSON:
		*f = format
		return nil
	default:
		return errors.New("choose text, tsv or json")
	}
}

// print writes rows under the given column names.
func (f *outputFormat) print(w io.Writer, columns []string, rows [][]string) error {
	switch *f {
	case formatJSON:
		return printJSON(w, columns, rows)
	case formatTSV:
		return printSeparated(w, columns, rows)
	default:
		aligned := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
		return errors.Join(printSeparated(aligned, columns, rows), aligned.Flush())
	}
}

var oneCell = strings.NewReplacer("\t", " ", "\n", " ", "\r", " ", "\x1b", " ")

func printSeparated(w io.Writer, columns []string, rows [][]string) error {
	// A bufio.Writer keeps its first error and returns it from Flush.
	out := bufio.NewWriterSize(w, 64<<10)
	for _, row := range append([][]string{columns}, rows...) {
		for i, cell := range row {
			if i > 0 {
				_ = out.WriteByte('\t')
			}
			_, _ = out.WriteString(oneCell.Replace(cell))
		}
		_ = out.WriteByte('\n')
	}
	return out.Flush()
}

func printJSON(w io.Writer, columns []string, rows [][]string) error {
	records := make([]map[string]string, len(rows))
	for i, row := range rows {
		records[i] = make(map[string]string, len(columns))
		for j, cell := range row {
			records[i][columns[j]] = cell
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(records)
}
