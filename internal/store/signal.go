package store

import (
	"encoding/json"
	"sync"
)

// A Signal announces a committed write to every server. One without a Body
// means that signals were lost or too large: anything may have changed.
type Signal struct {
	Project string          `json:"project"`
	Body    json.RawMessage `json:"body,omitempty"`
}

// Announce sends a signal if, and when, the write commits.
func (tx *Tx) Announce(signal Signal) { tx.signals = append(tx.signals, signal) }

const signalBacklog = 1024

// Signals hands each signal to the listeners of its project.
type Signals struct {
	mu        sync.Mutex
	listeners map[string]map[chan Signal]struct{}
}

func newSignals() *Signals {
	return &Signals{listeners: map[string]map[chan Signal]struct{}{}}
}

// Listen returns the project's signals from now until stop is called.
func (s *Signals) Listen(project string) (signals <-chan Signal, stop func()) {
	listener := make(chan Signal, signalBacklog)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.listeners[project] == nil {
		s.listeners[project] = map[chan Signal]struct{}{}
	}
	s.listeners[project][listener] = struct{}{}

	return listener, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.listeners[project], listener)
		if len(s.listeners[project]) == 0 {
			delete(s.listeners, project)
		}
	}
}

// publish delivers signals. One with no project goes to every listener.
func (s *Signals) publish(signals ...Signal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, signal := range signals {
		for project, listeners := range s.listeners {
			if signal.Project != "" && signal.Project != project {
				continue
			}
			for listener := range listeners {
				deliver(listener, signal)
			}
		}
	}
}

func (s *Signals) publishGap() { s.publish(Signal{}) }

// deliver never waits for a slow listener: the last free place in its backlog
// is kept for the news that it has missed something.
func deliver(listener chan Signal, signal Signal) {
	switch cap(listener) - len(listener) {
	case 0:
	case 1:
		listener <- Signal{Project: signal.Project}
	default:
		listener <- signal
	}
}
