//go:build !wasm

package store

import (
	"cmp"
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
	// turn is held for each call that takes bbolt's locks, so that no goroutine
	// is waiting on those when another faults.
	turn  sync.Mutex
	fault error
}

func (m *mapping) view(read func(*bolt.Tx) error) error {
	m.reading.RLock()
	defer m.reading.RUnlock()
	var tx *bolt.Tx
	err := m.inTurn(func() (err error) {
		tx, err = m.db.Begin(false)
		return err
	})
	if err != nil {
		return err
	}
	// A read holds none of the locks that a later call needs, but a fault in it still ends the use of bbolt.
	fault, err := recoverFault(func() error { return read(tx) })
	if fault != nil {
		m.turn.Lock()
		defer m.turn.Unlock()
		m.fault = fault
		return fault
	}
	_ = m.inTurn(tx.Rollback) // a fault elsewhere does not spoil what was read and checked
	return err
}

// close leaves a map that has faulted in place until the process ends.
func (m *mapping) close() error {
	m.reading.Lock()
	defer m.reading.Unlock()
	if m.db == nil || m.fault != nil {
		return nil
	}
	return m.inTurn(m.db.Close)
}

func (m *mapping) inTurn(call func() error) (err error) {
	m.turn.Lock()
	defer m.turn.Unlock()
	if m.fault == nil {
		m.fault, err = recoverFault(call)
	}
	return cmp.Or(m.fault, err)
}

func recoverFault(call func() error) (fault, err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			fault = fmt.Errorf("bbolt failed: %v", cause)
		}
	}()
	return nil, call()
}
