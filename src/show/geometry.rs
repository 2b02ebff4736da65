//! Points, curves and rectangles, with y growing downwards.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub(crate) fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn by(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// `share` of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self.by((other.x - self.x) * share, (other.y - self.y) * share)
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        (across * across + down * down).sqrt()
    }
}

/// An S that leaves `from` and reaches `to` heading straight down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Curve {
    pub from: Point,
    pub to: Point,
}

impl Curve {
    /// The two control points that make it a cubic Bézier curve.
    pub(crate) fn controls(self) -> [Point; 2] {
        let drop = self.to.y - self.from.y;
        [self.from.by(0.0, drop * 0.5), self.to.by(0.0, -drop * 0.5)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub(crate) fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width: width.max(0.0),
            height: height.max(0.0),
        }
    }

    pub(crate) fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(
            centre.x - width / 2.0,
            centre.y - height / 2.0,
            width,
            height,
        )
    }

    pub(crate) fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(crate) fn inset(self, margin: f32) -> Self {
        let (width, height) = (self.width - 2.0 * margin, self.height - 2.0 * margin);
        Self::around(self.centre(), width, height)
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x)
            && (self.y..self.y + self.height).contains(&point.y)
    }
}
