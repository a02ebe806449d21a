package store

import "time"

// Options tune [Create] and [Update]. The zero value is ready to use.
type Options struct {
	// Force lets Create replace a file that is not an index.
	Force bool
	// LockWait bounds the wait for another writer. Zero means ten seconds,
	// and less than zero means not to wait.
	LockWait time.Duration
	// Waiting, if set, is called once when that wait begins.
	Waiting func()

	beforeStep stepHook
}

// A stepHook, unless nil, is called before each step that writes. Tests use it
// to fail each step in turn.
type stepHook func() error

// run runs the steps in order, and stops at the first error of a step or of the hook.
func (hook stepHook) run(steps ...func() error) error {
	for _, step := range steps {
		if hook != nil {
			if err := hook(); err != nil {
				return err
			}
		}
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
