//! The classes of object that bear on collision. Any other is passed over unparsed.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    GameObject,
    Transform,
    RectTransform,
    PrefabInstance,
    /// A `MonoBehaviour`.
    Script,
    Animator,
    Rigidbody,
    Collider(Collider),
    PlatformEffector,
    /// An effector that pushes: an area, a point, a surface or a liquid.
    ForceEffector,
    Grid,
    Tilemap,
    /// A collider of the 3D physics, which is counted and not read.
    Collider3d,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collider {
    Box,
    Circle,
    Capsule,
    Polygon,
    Edge,
    Tilemap,
    Composite,
}

impl Class {
    /// The class with this number in Unity's class ID reference.
    pub fn with_id(id: u32) -> Option<Self> {
        Some(match id {
            1 => Self::GameObject,
            4 => Self::Transform,
            50 => Self::Rigidbody,
            58 => Self::Collider(Collider::Circle),
            60 => Self::Collider(Collider::Polygon),
            61 => Self::Collider(Collider::Box),
            64 | 65 | 135 | 136 | 143 | 154 => Self::Collider3d,
            66 => Self::Collider(Collider::Composite),
            68 => Self::Collider(Collider::Edge),
            70 => Self::Collider(Collider::Capsule),
            95 | 111 => Self::Animator,
            114 => Self::Script,
            224 => Self::RectTransform,
            249 | 250 | 252 | 253 => Self::ForceEffector,
            251 => Self::PlatformEffector,
            1001 => Self::PrefabInstance,
            19_719_996 => Self::Collider(Collider::Tilemap),
            156_049_354 => Self::Grid,
            1_839_735_485 => Self::Tilemap,
            _ => return None,
        })
    }

    pub fn is_transform(self) -> bool {
        matches!(self, Self::Transform | Self::RectTransform)
    }
}
