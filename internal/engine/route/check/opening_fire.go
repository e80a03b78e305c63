package check

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

func (j *judge) fireRating(host *building.Element, opening *Opening) {
	label := mep.Label(host)
	stated := mep.Property(host, "FireRating", "Fire Rating", "Feuerwiderstandsklasse", "Brandwerendheid")
	hours, known := ratingHours(stated)
	opening.RatingHours, opening.FireDamper = hours, hours > 0 && j.Run.Service == mep.Duct
	switch {
	case !known:
		j.note(ruleFire, NotChecked, "The model gives no fire rating for %s. If it is rated, the opening needs a damper or a firestop.", label)
	case hours == 0:
		j.note(ruleFire, Pass, "%s is not fire rated.", label)
	case opening.FireDamper:
		damper := "1½"
		if hours >= 3 {
			damper = "3"
		}
		j.note(ruleFire, Warn, "%s is rated %g h. The duct needs a listed %s h fire damper, an access door, and an inspection before it is covered.",
			label, hours, damper)
	default:
		j.note(ruleFire, Warn, "%s is rated %g h. The opening needs a listed firestop, and an inspection before it is covered.", label, hours)
	}
}

// longestRating is in hours. No rating is as short as six minutes, so a figure
// needs no unit to be understood.
const longestRating = 6

var (
	unrated = []string{"none", "no", "nr", "not rated", "non-rated", "non rated", "unrated"}

	// plainFigures spells fractions as decimals, and drops the subscript of the European classes EI₁ and EI₂.
	plainFigures = strings.NewReplacer(
		"-1/2", ".5", " 1/2", ".5", "1/2", ".5", " ½", ".5", "½", ".5",
		"-3/4", ".75", " 3/4", ".75", "3/4", ".75",
		",", ".", "ei1 ", "ei ", "ei2 ", "ei ",
	)

	// A figure with a unit goes before a bare one, which may number a wall type or a tested design.
	ratingFigures = []*regexp.Regexp{
		regexp.MustCompile(`(\d*\.?\d+)[ -]*(?:h|min)`),
		regexp.MustCompile(`(\d*\.?\d+)`),
	}
)

// ratingHours reads ratings such as "2 h", "1,5 HR", "1-1/2 hour", "90 min", "F90" and "REI 120".
func ratingHours(text string) (hours float64, known bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if slices.Contains(unrated, text) {
		return 0, true
	}
	text = plainFigures.Replace(text)
	for _, pattern := range ratingFigures {
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			switch figure, err := strconv.ParseFloat(match[1], 64); {
			case err != nil || figure > longestRating*60:
			case figure > longestRating:
				return hundredths(figure / 60), true
			default:
				return figure, true
			}
		}
	}
	return 0, false
}
