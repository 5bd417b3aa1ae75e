package track

// maxOdometerRatio is the largest factor by which a working odometer differs from the distance by position.
const maxOdometerRatio = 1.25

// applyOdometer replaces the meters of steps by the device's own distance, where they have one. A watch also
// counts strides, so it measures slopes and bends that its positions miss. An odometer that disagrees with
// the positions by more than maxOdometerRatio in total is stuck, miscalibrated or counting drift, and is ignored.
func applyOdometer(steps []step) {
	var odometerMeters, positionMeters float64
	for i := range steps {
		if s := &steps[i]; s.hasOdometer() {
			odometerMeters, positionMeters = odometerMeters+s.odometerMeters, positionMeters+s.meters
		}
	}
	if odometerMeters > maxOdometerRatio*positionMeters || positionMeters > maxOdometerRatio*odometerMeters {
		return
	}
	for i := range steps {
		if s := &steps[i]; s.hasOdometer() {
			s.meters = s.odometerMeters
		}
	}
}

// hasOdometer is also false where the odometer restarts, or where two devices' recordings meet.
func (s *step) hasOdometer() bool {
	return s.odometerMeters >= 0 && s.odometerMeters <= maxRunningSpeed*s.seconds+minJumpMeters
}
