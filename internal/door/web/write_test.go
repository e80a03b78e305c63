package web_test

import (
	"crypto/rand"
	"testing"

	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// BenchmarkDurableWrite is the write path alone, for profiles. The whole load,
// with viewers and a long ledger, is measured by internal/testkit/load.
func BenchmarkDurableWrite(b *testing.B) {
	agent := servertest.Demo(b).Agent("manager")
	b.SetParallelism(16)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			agent.Does("record_observation", servertest.Args{"package": "WP-001", "text": "Rebar is tied.", "idempotency_key": rand.Text()})
		}
	})
	b.StopTimer()
}
