"""The cards for other programs: pictures, print shops and Tabletop Simulator."""
