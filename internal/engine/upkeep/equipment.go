// Package upkeep holds the arithmetic of looking after equipment: when readings
// have stayed out of their limits, when recurring work falls due, and whether a
// warranty is in force. It reads no clock: callers say what day it is.
package upkeep

import (
	"slices"
	"strings"
	"time"
	"unicode"
)

// A Day is a date with no time or zone, as 2027-03-25. Days sort as text.
type Day string

// DayOf returns the day on which a moment falls in its own zone, or "" for the
// zero time. Days stop at the end of the year 9999, so that they still sort as text.
func DayOf(moment time.Time) Day {
	if moment.IsZero() {
		return ""
	}
	if moment.Year() > 9999 {
		return "9999-12-31"
	}
	return Day(moment.Format(time.DateOnly))
}

// Time returns the day's start in UTC, or the zero time if it is no date.
func (d Day) Time() time.Time {
	moment, _ := time.Parse(time.DateOnly, string(d))
	return moment
}

// InWords returns the day as "25 Mar 2027".
func (d Day) InWords() string { return d.Time().Format("2 Jan 2006") }

// Plus returns the day so many days later.
func (d Day) Plus(days int) Day { return DayOf(d.Time().AddDate(0, 0, days)) }

// Nameplate is what identifies one installed item.
type Nameplate struct {
	Tag          string `json:"tag" minLength:"1" maxLength:"200" doc:"What people call it, such as AHU-1."`
	Name         string `json:"name,omitempty" maxLength:"400"`
	Category     string `json:"category,omitempty" maxLength:"400"`
	Manufacturer string `json:"manufacturer,omitempty" maxLength:"400"`
	Model        string `json:"model,omitempty" maxLength:"400"`
	Serial       string `json:"serial,omitempty" maxLength:"400"`
	System       string `json:"system,omitempty" maxLength:"400"`
	Floor        string `json:"floor,omitempty" maxLength:"400"`
	Space        string `json:"space,omitempty" maxLength:"400"`
	Installed    Day    `json:"installed,omitempty" format:"date"`
	ServicedBy   string `json:"serviced_by,omitempty" maxLength:"400"`
	GUID         string `json:"guid,omitempty" maxLength:"64" doc:"Its element in the model."`
}

// Equipment is one installed item, as a handover file describes it.
type Equipment struct {
	Nameplate
	OtherTags     []string    `json:"other_tags,omitempty"` // bar codes and the like
	Warranties    []Warranty  `json:"warranties,omitempty"`
	Specification []Attribute `json:"specification,omitempty"`
	Components    []Component `json:"components,omitempty"`
}

// An Attribute is one line of a specification.
type Attribute struct {
	Name  string `json:"name" minLength:"1"`
	Value string `json:"value"`
}

// A Component is a part of an item. One with a row and a column is on its diagram.
type Component struct {
	ID         string   `json:"id,omitempty" maxLength:"200" doc:"Made from the name if left out."`
	Name       string   `json:"name" minLength:"1" maxLength:"400"`
	Parent     string   `json:"parent,omitempty" doc:"The component that it is part of."`
	State      string   `json:"state,omitempty" maxLength:"120"`
	PartNumber string   `json:"part_number,omitempty" maxLength:"400"`
	Symbol     string   `json:"symbol,omitempty" enum:"fan,compressor,coil,valve,pump,filter,damper,sensor,controller,tank,door"`
	Column     int      `json:"column,omitempty" minimum:"0" maximum:"8"`
	Row        int      `json:"row,omitempty" minimum:"0" maximum:"8"`
	Feeds      []string `json:"feeds,omitempty" doc:"The components that its pipe, duct or cable runs to."`
}

// ComponentID turns "Condenser fan" into "condenser_fan".
func ComponentID(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "_")
}

// AddComponent adds a component unless the item has one of that name.
func (e *Equipment) AddComponent(name, partNumber string) {
	id := ComponentID(name)
	if id != "" && !slices.ContainsFunc(e.Components, func(c Component) bool { return c.ID == id }) {
		e.Components = append(e.Components, Component{ID: id, Name: name, PartNumber: partNumber})
	}
}

// Specify adds a line to the specification, unless it is empty or there already.
func (e *Equipment) Specify(name, value string) {
	if name != "" && value != "" && !slices.ContainsFunc(e.Specification, func(a Attribute) bool { return a.Name == name }) {
		e.Specification = append(e.Specification, Attribute{name, value})
	}
}

// AlsoTagged notes other names that the item goes by.
func (e *Equipment) AlsoTagged(tags ...string) {
	for _, tag := range tags {
		if tag != "" && tag != e.Tag && !slices.Contains(e.OtherTags, tag) {
			e.OtherTags = append(e.OtherTags, tag)
		}
	}
}
