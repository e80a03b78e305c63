package models

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
)

func TestCacheParsesOnceAndForgetsTheLeastUsed(t *testing.T) {
	var parses atomic.Int32
	c := cache{limit: 2 * footprint(&building.Model{})}
	get := func(file string) {
		_, err := c.get(cacheKey{file: file}, func() (*building.Model, error) {
			parses.Add(1)
			return &building.Model{}, nil
		})
		if err != nil {
			t.Error(err)
		}
	}
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() { get("structure") })
	}
	callers.Wait()
	for i, step := range []struct {
		file   string
		parses int32
	}{{"ducts", 2}, {"structure", 2}, {"pipes", 3}, {"structure", 3}, {"ducts", 4}} {
		if get(step.file); parses.Load() != step.parses {
			t.Fatalf("step %d: %d parses, want %d", i, parses.Load(), step.parses)
		}
	}
}

func TestCacheKeepsNothingOfAFailure(t *testing.T) {
	c := cache{limit: 1 << 20}
	_, err := c.get(cacheKey{file: "cut off"}, func() (*building.Model, error) { return nil, errors.New("line 9") })
	if err == nil || len(c.entries) > 0 {
		t.Errorf("error %v, %d entries", err, len(c.entries))
	}
}
