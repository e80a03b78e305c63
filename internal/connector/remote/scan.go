package remote

import (
	"context"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// A Scan is one reading of one feed.
type Scan struct {
	// Since is where to start. It is zero when everything is to be listed, so
	// that what is no longer there shows.
	Since time.Time
	Now   time.Time
	Zone  *time.Location
	// Known gives the revision that each record had when it was last read.
	Known map[string]string
	// Shallow asks for the list alone: no record counts as changed.
	Shallow bool

	Listed  map[string]bool
	Records []works.Record
	Reports []works.Report
	Topics  []FoundTopic
	Files   []File
	Deleted []string
	// Mentions holds, by id, text that may name a record's packages but is not kept.
	Mentions map[string]string
}

// A FoundTopic is a vendor's issue as a BCF topic.
type FoundTopic struct {
	Origin works.Origin
	Topic  bcf.Topic
}

// A File is a model, drawing or schedule, for the action that imports such files.
type File struct {
	Origin   works.Origin
	Name     string
	Modified time.Time
	Action   string
	// Arguments go to the action beside the file.
	Arguments map[string]any
	Fetch     func(context.Context) ([]byte, error)
}

// Changed notes that the vendor lists a record, and reports whether it must be read.
func (s *Scan) Changed(id, revision string) bool {
	if s.Listed == nil {
		s.Listed = map[string]bool{}
	}
	repeated := s.Listed[id]
	s.Listed[id] = true
	known, ok := s.Known[id]
	return !s.Shallow && !repeated && (!ok || revision == "" || known != revision)
}

// Add reports a record, with any other text of it that may name a package.
func (s *Scan) Add(record works.Record, mentions ...string) {
	if s.Mentions == nil {
		s.Mentions = map[string]string{}
	}
	s.Records = append(s.Records, record)
	s.Mentions[record.Origin.ID] = strings.Join(mentions, " ")
}

// Day reads a date as midnight in the project's zone, or else a full time.
func (s *Scan) Day(text string) time.Time {
	if day, err := time.ParseInLocation(time.DateOnly, text, s.Zone); err == nil {
		return day
	}
	return Time(text)
}

// Time reads a vendor's time. One without a zone is UTC, and one that cannot be read is zero.
func Time(text string) time.Time {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700", LocalTime, time.DateOnly} {
		if at, err := time.Parse(layout, text); err == nil {
			return at.UTC()
		}
	}
	return time.Time{}
}

// Stamp writes a time as the vendors' filters take it.
func Stamp(at time.Time) string { return at.UTC().Format(time.RFC3339) }
