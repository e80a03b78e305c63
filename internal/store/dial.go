package store

import (
	"net"
	"time"
)

// A database whose machine has died, or whose network has, refuses nothing: it
// falls silent. Its connections are given up after this long.
const longestSilence = 20 * time.Second

func impatientDialer(connectTimeout time.Duration) *net.Dialer {
	const probes = 3
	pause := longestSilence / (probes + 1)
	return &net.Dialer{
		Timeout:         connectTimeout,
		KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: pause, Interval: pause, Count: probes},
		Control:         limitResending,
	}
}
