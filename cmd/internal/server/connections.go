package server

import (
	"container/list"
	"net"
	"net/http"
	"sync"
)

// A connectionLimit bounds the open connections, each of which holds buffers and a goroutine.
//
// Past the limit it closes the one that has gone longest without a request. So
// clients that connect and then say nothing keep out nobody who asks something.
type connectionLimit struct {
	most int

	mutex sync.Mutex
	// open has each connection's place among the silent ones, or nil while it has a request.
	open   map[net.Conn]*list.Element
	silent list.List
}

func newConnectionLimit(most int) *connectionLimit {
	return &connectionLimit{most: most, open: map[net.Conn]*list.Element{}}
}

// track is an [http.Server.ConnState].
func (l *connectionLimit) track(connection net.Conn, state http.ConnState) {
	if surplus := l.note(connection, state); surplus != nil {
		_ = surplus.Close() // nothing is being written to it
	}
}

// note records a connection's new state, and returns the one to close, if any.
func (l *connectionLimit) note(connection net.Conn, state http.ConnState) (surplus net.Conn) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	place, isOpen := l.open[connection]
	if !isOpen && state != http.StateNew {
		return nil // it was closed to make room
	}
	if place != nil {
		l.silent.Remove(place)
	}
	switch state {
	case http.StateNew, http.StateIdle:
		l.open[connection] = l.silent.PushBack(connection)
	case http.StateActive:
		l.open[connection] = nil
	case http.StateHijacked, http.StateClosed:
		delete(l.open, connection)
	}
	if len(l.open) <= l.most {
		return nil
	}
	surplus, _ = l.silent.Remove(l.silent.Front()).(net.Conn)
	delete(l.open, surplus)
	return surplus
}
