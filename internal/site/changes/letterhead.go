package changes

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
)

// Letterhead adds what every PDF of a project shares: the contractor's name and
// logo as they are now, the project's name and the size of its paper.
func Letterhead(c *action.Call, options pdf.Options) (pdf.Options, error) {
	parties, err := PartiesOf(c, "")
	if err != nil {
		return options, err
	}
	return parties.letterhead(c, options)
}

func (p Parties) letterhead(c *action.Call, options pdf.Options) (pdf.Options, error) {
	options.Project, options.Company, options.Paper = p.Project, p.Contractor, pdf.A4
	// North America prints on Letter even where it builds in metres.
	if c.Project.Units == "imperial" ||
		strings.HasPrefix(c.Project.TimeZone, "America/") && slices.Contains([]string{"USD", "CAD", "MXN"}, c.Project.Currency) {
		options.Paper = pdf.Letter
	}
	if p.Logo == "" {
		return options, nil
	}
	logo, err := c.File(p.Logo)
	if err != nil {
		return options, err
	}
	options.Logo = logo.Data
	return options, nil
}
