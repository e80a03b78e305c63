package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	observation = `{"package":"WP-001","text":"Rebar is tied at grid C4, and the chairs are in place."}`
	idPrefix    = "OBS-"
	readers     = 4
	readEvery   = 40 * time.Millisecond
	// Every viewer reads its stream. This share of them is timed against every write.
	timedOneIn = 20
	settle     = time.Second
)

// A moment is when a write was sent, or when a viewer heard of it.
type moment struct {
	number int
	at     time.Time
}

type samples struct {
	mu            sync.Mutex
	sent          []moment
	writes, reads []time.Duration
}

// numberIn returns the number of the last observation that a text names, or 0.
func numberIn(text []byte) int {
	at := bytes.LastIndex(text, []byte(`"`+idPrefix))
	if at < 0 {
		return 0
	}
	digits, _, _ := bytes.Cut(text[at+1+len(idPrefix):], []byte(`"`))
	number, _ := strconv.Atoi(string(digits))
	return number
}

func (s *site) measure(ctx context.Context) (string, error) {
	watching, hangUp := context.WithCancel(ctx)
	defer hangUp()
	heard := make([][]moment, *viewers)
	var watchers sync.WaitGroup
	for i := range heard {
		stream, err := s.open(watching, http.MethodGet, s.url+"/api/v1/projects/"+project+"/events", s.tokens[i%len(s.tokens)], "")
		if err != nil {
			return "", err
		}
		watchers.Go(func() {
			defer stream.Close()
			if i%timedOneIn == 0 {
				heard[i] = watch(stream)
			} else {
				_, _ = io.Copy(io.Discard, stream) // it ends by hanging up
			}
		})
	}
	before, err := s.metric(ctx, "process_cpu_seconds_total")
	started := time.Now()
	taken, failed := s.work(ctx)
	took := time.Since(started)
	after, errCPU := s.metric(ctx, "process_cpu_seconds_total")
	memory, errMemory := s.metric(ctx, "process_resident_memory_bytes")
	time.Sleep(settle)
	hangUp()
	watchers.Wait()
	live, errLive := liveDelays(taken.sent, heard)
	if err := errors.Join(err, failed, errCPU, errMemory, errLive); err != nil {
		return "", err
	}
	count := float64(len(taken.writes))
	return fmt.Sprintf("%.0f\t%.1f\t%.1f\t%.1f\t%.0f\t%.2f", count/took.Seconds(), p99(taken.writes), p99(taken.reads), p99(live),
		memory/(1<<20), (after-before)*1000/count), nil
}

func watch(stream io.Reader) (heard []moment) {
	for lines := bufio.NewScanner(stream); lines.Scan(); {
		if number := numberIn(lines.Bytes()); number > 0 {
			heard = append(heard, moment{number, time.Now()})
		}
	}
	return heard
}

func (s *site) work(ctx context.Context) (*samples, error) {
	taken, end := &samples{}, time.Now().Add(*length)
	var group errgroup.Group
	for caller := range *writers + readers {
		group.Go(func() error {
			for n := 0; time.Now().Before(end); n++ {
				action, arguments := "record_observation", fmt.Sprintf(`{"idempotency_key":"%d %d %d",%s`, end.Unix(), caller, n, observation[1:])
				if caller < readers {
					time.Sleep(readEvery)
					action, arguments = "list_observations", `{"package":"WP-001"}`
				}
				started := time.Now()
				reply, err := s.call(ctx, caller, action, arguments)
				if err != nil {
					return err
				}
				taken.add(caller < readers, started, reply)
			}
			return nil
		})
	}
	return taken, group.Wait()
}

func (t *samples) add(read bool, started time.Time, reply []byte) {
	took := time.Since(started)
	t.mu.Lock()
	defer t.mu.Unlock()
	if read {
		t.reads = append(t.reads, took)
		return
	}
	t.writes, t.sent = append(t.writes, took), append(t.sent, moment{numberIn(reply), started})
}

// liveDelays times each write from its sending to the first event that covers it.
func liveDelays(sent []moment, heard [][]moment) ([]time.Duration, error) {
	var delays []time.Duration
	for viewer := 0; viewer < len(heard); viewer += timedOneIn {
		for _, write := range sent {
			i, _ := slices.BinarySearchFunc(heard[viewer], write.number, func(m moment, number int) int { return m.number - number })
			if write.number == 0 || i == len(heard[viewer]) {
				return nil, fmt.Errorf("viewer %d never heard of observation %d", viewer, write.number)
			}
			delays = append(delays, heard[viewer][i].at.Sub(write.at))
		}
	}
	return delays, nil
}

func p99(times []time.Duration) float64 {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return times[len(times)*99/100].Seconds() * 1000
}
