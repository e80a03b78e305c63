package memo

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
)

func TestBuildsOnceAndForgetsTheLeastUsed(t *testing.T) {
	var builds atomic.Int32
	cache := Cache[string, string]{Limit: 2}
	get := func(file string) {
		model, err := cache.Get(file, func() (string, error) {
			builds.Add(1)
			return "model of " + file, nil
		})
		if err != nil || model != "model of "+file {
			t.Errorf("%s gave %q, %v", file, model, err)
		}
	}
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() { get("structure") })
	}
	callers.Wait()
	for i, step := range []struct {
		file   string
		builds int32
	}{{"ducts", 2}, {"structure", 2}, {"pipes", 3}, {"structure", 3}, {"ducts", 4}} {
		if get(step.file); builds.Load() != step.builds {
			t.Fatalf("step %d: %d builds, want %d", i, builds.Load(), step.builds)
		}
	}
}

func TestKeepsNothingOfAFailure(t *testing.T) {
	cache := Cache[string, int]{Limit: 2}
	_, err := cache.Get("cut off", func() (int, error) { return 0, errors.New("line 9") })
	if err == nil || len(cache.entries) > 0 {
		t.Errorf("error %v, %d entries", err, len(cache.entries))
	}
}

func TestKeepsTheLastTwoWhateverTheyWeigh(t *testing.T) {
	cache := Cache[string, int]{Limit: 10, Weigh: func(size int) int { return size }}
	cache.Put("baseline", 1)
	cache.Put("update", 1)
	cache.Put("update", 50)
	cache.Put("forecast", 60)
	for key, want := range map[string]int{"baseline": 0, "update": 50, "forecast": 60} {
		if got, kept := cache.Find(key); got != want || kept != (want > 0) {
			t.Errorf("%s is %d (kept: %t), want %d", key, got, kept, want)
		}
	}
}
