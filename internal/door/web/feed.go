package web

import (
	"slices"
	"sync"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/store"
)

const (
	// A feed rests this long for each viewer after it has woken them, so the cost
	// of live updates stays level however fast a project is written to.
	restPerViewer = 55 * time.Microsecond
	// Waking every viewer at once would make each call wait behind them all.
	cohortSize = 100
)

// feeds reads each project's signals once for all its viewers on this server.
type feeds struct {
	signals *store.Signals

	mu        sync.Mutex
	byProject map[string]*feed
}

type feed struct {
	cohorts []*cohort
	stop    chan struct{}
}

// A cohort is the viewers who are woken together. Cohorts take turns.
type cohort struct {
	viewers int
	coming  *round
}

// join returns the next round of a project, from which all later ones follow.
func (f *feeds) join(project string) (coming *round, leave func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	fed := f.byProject[project]
	if fed == nil {
		fed = &feed{stop: make(chan struct{})}
		f.byProject[project] = fed
		signals, stopListening := f.signals.Listen(project)
		go func() {
			defer stopListening()
			f.run(fed, signals)
		}()
	}
	joined := fed.cohortWithRoom()
	joined.viewers++
	return joined.coming, func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		joined.viewers--
		if !slices.ContainsFunc(fed.cohorts, func(c *cohort) bool { return c.viewers > 0 }) {
			close(fed.stop)
			delete(f.byProject, project)
		}
	}
}

func (fed *feed) cohortWithRoom() *cohort {
	for _, c := range fed.cohorts {
		if c.viewers < cohortSize {
			return c
		}
	}
	added := &cohort{coming: newRound()}
	fed.cohorts = append(fed.cohorts, added)
	return added
}

func (f *feeds) run(fed *feed, signals <-chan store.Signal) {
	for {
		var news []*action.Update
		select {
		case signal := <-signals:
			news = append(news, new(action.UpdateFrom(signal)))
		case <-fed.stop:
			return
		}
		rested := time.Now()
		for turn, behind := 0, true; behind; turn++ {
			for range len(signals) {
				news = append(news, new(action.UpdateFrom(<-signals)))
			}
			var woken int
			woken, behind = f.wake(fed, turn, news)
			news = news[:0]
			rested = rested.Add(time.Duration(woken) * restPerViewer)
			if late := time.Since(rested); late > mostCatchingUp {
				rested = rested.Add(late - mostCatchingUp)
			}
			time.Sleep(time.Until(rested))
		}
	}
}

// A feed that was held up makes good this much by resting less.
const mostCatchingUp = 20 * time.Millisecond

// wake gives every cohort the news, and wakes the one whose turn it is. It
// reports whether others have yet to hear something.
func (f *feeds) wake(fed *feed, turn int, news []*action.Update) (woken int, behind bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for i, c := range fed.cohorts {
		c.coming.updates = append(c.coming.updates, news...)
		switch {
		case len(c.coming.updates) == 0:
		case i == turn%len(fed.cohorts):
			c.coming, woken = c.coming.announce(), c.viewers
		default:
			behind = true
		}
	}
	return woken, behind
}
