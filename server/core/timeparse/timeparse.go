// Package timeparse reads times in English and Spanish text: the schedule and task of a
// reminder, and past periods. Results are in the time zone of the argument now.
//
// Text is split into normalized tokens (token.go). A phrase is a sequence of grammar
// rules (grammar.go), each of which sets fields (phrase.go). The fields resolve to a
// Schedule (schedule.go), or to none if they are incomplete or contradictory, or if
// a word that was not read may change them (unread.go).
package timeparse
