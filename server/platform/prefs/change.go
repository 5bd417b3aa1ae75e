package prefs

import (
	"cmp"
	"encoding/json"
)

// Change is the schema of a partial update. Every property is optional.
type Change struct {
	Prefs
	DeviceZone string `json:"device_zone" doc:"The device's IANA time zone. It replaces zone unless zone_pinned is true."`
}

// ApplyChange sets the preferences that the JSON-encoded Change names. A change that names
// zone but not zone_pinned pins that zone, or unpins it if it is empty.
func (p *Prefs) ApplyChange(encoded []byte) error {
	// The pointers shadow the embedded fields, to tell an absent property from a zero one.
	change := struct {
		Change
		Zone         *string `json:"zone"`
		IsZonePinned *bool   `json:"zone_pinned"`
	}{Prefs: *p}
	if err := json.Unmarshal(encoded, &change); err != nil {
		return err
	}
	*p = change.Prefs
	if change.Zone != nil {
		p.Zone, p.IsZonePinned = *change.Zone, *change.Zone != ""
	}
	if change.IsZonePinned != nil {
		p.IsZonePinned = *change.IsZonePinned
	}
	if !p.IsZonePinned {
		p.Zone = cmp.Or(change.DeviceZone, p.Zone)
	}
	return nil
}
