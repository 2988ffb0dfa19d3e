//! Looks through anything that came from another machine, whatever its type, for what could
//! crash this one: a number that is not finite, a seat that is not taken, an id with no row.

use std::{any::type_name, fmt};

use serde::{Serialize, Serializer, ser};

use crate::data::{Data, Id, Named, Table};

/// Sums and products of a few such numbers are still finite.
const LARGEST: f32 = 1e30;

pub fn is_sound(value: &impl Serialize, data: &Data, seats: usize) -> bool {
    value.serialize(Inspector { data, seats, below: u64::MAX }).is_ok()
}

#[derive(Clone, Copy)]
struct Inspector<'a> {
    data: &'a Data,
    seats: usize,
    /// The bound on a whole number here.
    below: u64,
}

impl Inspector<'_> {
    /// How many values a [`Seat`], or an [`Id`] of this name, can have.
    fn rows(&self, name: &str) -> Option<usize> {
        fn of<T: Named>(table: &Table<T>) -> (&'static str, usize) {
            (type_name::<Id<T>>(), table.rows().len())
        }
        let data = self.data;
        let tables = [
            ("Seat", self.seats),
            of(&data.shots),
            of(&data.weapons),
            of(&data.upgrades),
            of(&data.perks),
            of(&data.traits),
            of(&data.unions),
            of(&data.classes),
            of(&data.allies),
            of(&data.enemies),
            of(&data.biomes),
            of(&data.mutators),
            of(&data.anomalies),
            of(&data.home.places),
        ];
        let unknown = name.contains("::Id<").then_some(0);
        tables.into_iter().find(|table| table.0 == name).map(|table| table.1).or(unknown)
    }

    fn field(&self, value: &(impl Serialize + ?Sized)) -> Soundness {
        value.serialize(Self { below: u64::MAX, ..*self })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("unsound")]
struct Unsound;

impl ser::Error for Unsound {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

type Soundness = Result<(), Unsound>;

fn ensure(holds: bool) -> Soundness {
    if holds { Ok(()) } else { Err(Unsound) }
}

/// Methods for what is sound whatever it holds, or only opens something with parts.
macro_rules! pass {
    ($($method:ident($($argument:ty),*)),*; opening $($opener:ident($($detail:ty),*)),*) => {
        $(fn $method(self, $(_: $argument),*) -> Soundness {
            Ok(())
        })*
        $(fn $opener(self, $(_: $detail),*) -> Result<Self, Unsound> {
            Ok(self)
        })*
    };
}

impl Serializer for Inspector<'_> {
    type Ok = ();
    type Error = Unsound;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    pass! {
        serialize_bool(bool), serialize_i8(i8), serialize_i16(i16), serialize_i64(i64),
         serialize_u32(u32), serialize_char(char), serialize_str(&str),
        serialize_bytes(&[u8]), serialize_none(), serialize_unit(),
        serialize_unit_struct(&'static str), serialize_unit_variant(&'static str, u32, &'static str);
        opening
        serialize_seq(Option<usize>), serialize_map(Option<usize>), serialize_tuple(usize),
        serialize_tuple_struct(&'static str, usize), serialize_struct(&'static str, usize),
        serialize_tuple_variant(&'static str, u32, &'static str, usize),
        serialize_struct_variant(&'static str, u32, &'static str, usize)
    }

    /// Only cells are counted so, and steps are added to them.
    fn serialize_i32(self, number: i32) -> Soundness {
        ensure(i16::try_from(number).is_ok())
    }

    fn serialize_u8(self, number: u8) -> Soundness {
        self.serialize_u64(number.into())
    }

    fn serialize_u16(self, number: u16) -> Soundness {
        self.serialize_u64(number.into())
    }

    fn serialize_u64(self, number: u64) -> Soundness {
        ensure(number < self.below || self.below == u64::MAX)
    }

    fn serialize_f32(self, number: f32) -> Soundness {
        ensure(number.abs() <= LARGEST)
    }

    fn serialize_f64(self, number: f64) -> Soundness {
        self.serialize_f32(number as f32)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Soundness {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: &'static str,
        value: &T,
    ) -> Soundness {
        value
            .serialize(Self { below: self.rows(name).map_or(u64::MAX, |rows| rows as u64), ..self })
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        _: &'static str,
        value: &T,
    ) -> Soundness {
        value.serialize(self)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

impl ser::SerializeMap for Inspector<'_> {
    type Ok = ();
    type Error = Unsound;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Soundness {
        self.field(key)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Soundness {
        self.field(value)
    }

    fn end(self) -> Soundness {
        Ok(())
    }
}

macro_rules! parts {
    ($($kind:ident::$method:ident($($name:ident)?)),*) => {$(
        impl ser::$kind for Inspector<'_> {
            type Ok = ();
            type Error = Unsound;

            fn $method<T: Serialize + ?Sized>(
                &mut self,
                $($name: &'static str,)?
                value: &T,
            ) -> Soundness {
                self.field(value)
            }

            fn end(self) -> Soundness {
                Ok(())
            }
        }
    )*};
}

parts! {
    SerializeSeq::serialize_element(),
    SerializeTuple::serialize_element(),
    SerializeTupleStruct::serialize_field(),
    SerializeTupleVariant::serialize_field(),
    SerializeStruct::serialize_field(_name),
    SerializeStructVariant::serialize_field(_name)
}
