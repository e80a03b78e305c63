// Package corpus finds the real files that some tests run on. They are other
// people's work, so they live outside the repository.
package corpus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns the named file or folder of the corpus. It skips the test when
// HOLDPOINT_CORPUS is not set.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	root := os.Getenv("HOLDPOINT_CORPUS")
	if root == "" {
		tb.Skip("HOLDPOINT_CORPUS is not set, so this test on real files is skipped")
	}
	return filepath.Join(root, filepath.FromSlash(name))
}

// Read returns the content of a corpus file.
func Read(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// Table reads a tab-separated corpus file into rows keyed by its header.
func Table(tb testing.TB, name string) []map[string]string {
	tb.Helper()
	text := strings.ReplaceAll(string(Read(tb, name)), "\r\n", "\n")
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	columns := strings.Split(lines[0], "\t")
	rows := make([]map[string]string, 0, len(lines)-1)
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range strings.SplitN(line, "\t", len(columns)) {
			row[columns[i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}
