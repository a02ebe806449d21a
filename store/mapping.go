//go:build !wasm

package store

import (
	"fmt"
	"runtime/debug"
	"sync"

	bolt "go.etcd.io/bbolt"
)

// A mapping is a bbolt database whose file may change under it. It turns a
// panic or a memory fault into an error, and from then on never calls bbolt,
// which faults with its locks held and would block every later call.
type mapping struct {
	db *bolt.DB
	// reading is held for the whole of a read, so that close can wait for it.
	reading sync.RWMutex
	// calling is held for each call that takes bbolt's locks, so that no goroutine
	// is waiting on those when another faults. It also guards fault.
	calling sync.Mutex
	fault   error
}

// view calls read in a read-only transaction.
func (m *mapping) view(read func(*bolt.Tx) error) error {
	m.reading.RLock()
	defer m.reading.RUnlock()
	var tx *bolt.Tx
	err := m.guarded(func() (err error) {
		tx, err = m.db.Begin(false)
		return err
	})
	if err != nil {
		return err
	}
	// A read holds none of the locks that a later call needs, but a fault in it still ends the use of bbolt.
	fault, err := recoverFault(func() error { return read(tx) })
	if fault != nil {
		m.calling.Lock()
		defer m.calling.Unlock()
		m.fault = fault
		return fault
	}
	_ = m.guarded(tx.Rollback) // a fault elsewhere does not spoil what was read and checked
	return err
}

// close closes the database. One that has faulted stays mapped until the process ends.
func (m *mapping) close() error {
	m.reading.Lock()
	defer m.reading.Unlock()
	if m.db == nil || m.fault != nil {
		return nil
	}
	return m.guarded(m.db.Close)
}

// guarded makes a call that takes bbolt's locks, one at a time. Once any call
// has faulted, it only returns that fault.
func (m *mapping) guarded(call func() error) error {
	m.calling.Lock()
	defer m.calling.Unlock()
	if m.fault != nil {
		return m.fault
	}
	fault, err := recoverFault(call)
	if fault != nil {
		m.fault = fault
		return fault
	}
	return err
}

// recoverFault runs call. It returns a panic or a memory fault as fault, and
// the call's own error as err.
func recoverFault(call func() error) (fault, err error) {
	previous := debug.SetPanicOnFault(true)
	defer debug.SetPanicOnFault(previous)
	defer func() {
		if cause := recover(); cause != nil {
			fault = fmt.Errorf("bbolt failed: %v", cause)
		}
	}()
	return nil, call()
}
