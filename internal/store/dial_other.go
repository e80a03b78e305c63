//go:build !linux

package store

import "syscall"

// limitResending leaves the system its own limit.
func limitResending(string, string, syscall.RawConn) error { return nil }
