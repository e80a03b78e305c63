package cli

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/core/lenient"
)

func requireFlags(command *cobra.Command, names ...string) {
	for _, name := range names {
		cobra.CheckErr(command.MarkFlagRequired(name))
	}
}

// readLength returns a flag's length in metres. Only zero may go without a unit.
func readLength(text string) (float64, error) {
	metres, ok := lenient.Length(text)
	if !ok && text != "0" || metres < 0 {
		return 0, errors.New("give a length of zero or more with its unit, such as 2mm or 1/8in")
	}
	return metres, nil
}

// optionalMetres is a length flag for which zero differs from unset.
type optionalMetres struct{ value **float64 }

func (optionalMetres) Type() string   { return "length" }
func (optionalMetres) String() string { return "" }

func (m optionalMetres) Set(text string) error {
	metres, err := readLength(text)
	*m.value = &metres
	return err
}

// isSameFile lets a command refuse an --out that would overwrite its input.
func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
